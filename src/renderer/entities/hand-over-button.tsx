import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useUnsavedWork } from '#renderer/api/unsaved-work.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { HandOverDialog } from './hand-over-dialog.tsx';

export function HandOverButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  // Kept here, so that closing the dialog to check a ticket does not lose it.
  const [note, setNote] = useState('');
  const [savedNote, setSavedNote] = useState('');
  useUnsavedWork('Note for the next shift', note.trim() !== '' && note !== savedNote);
  const open = (): void => setOpen(true);
  useCommands([{ title: 'Shift hand-over…', group: 'Queue', icon: 'exchange', run: open }]);
  return (
    <>
      <Button variant="minimal" icon="exchange" text="Hand-over…" onClick={open} />
      {isOpen && (
        <HandOverDialog
          note={note}
          onNote={setNote}
          onSaved={() => setSavedNote(note)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
