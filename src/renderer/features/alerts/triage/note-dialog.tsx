import { TextArea } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { nameOfAlerts } from './deeds.ts';
import type { DialogProps } from './dialog-props.ts';
import { StepDialog } from './step-dialog.tsx';
import { useNoteDraft } from './note-draft.ts';
import { addNote } from './steps.ts';
import styles from './triage.module.css';

export function NoteDialog(props: DialogProps): ReactElement {
  const { text, setText, send } = useNoteDraft(props);
  return (
    <StepDialog
      title={`Note on ${nameOfAlerts(props.ids)}`}
      submitText="Add note"
      canSubmit={text.trim() !== ''}
      onSubmit={() => send(addNote(text.trim()))}
      onClose={props.onClose}
    >
      <TextArea
        autoFocus
        fill
        rows={6}
        dir="auto"
        className={styles.text}
        aria-label="Note"
        value={text}
        onFocus={({ target }) => target.setSelectionRange(text.length, text.length)}
        onChange={({ target }) => setText(target.value)}
      />
    </StepDialog>
  );
}
