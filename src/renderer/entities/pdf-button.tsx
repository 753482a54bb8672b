import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { useFileSaver } from '#renderer/ui/file-saver.ts';

interface Props {
  ticketId: number;
  /** A takedown's evidence for its provider, in place of the ticket itself. */
  isEvidence?: boolean;
}

/** Saves a ticket of any type. */
export function PdfButton({ ticketId, isEvidence = false }: Props): ReactElement {
  const saver = useFileSaver(() =>
    askDesktop(isEvidence ? 'takedown:save-evidence' : 'ticket:save-pdf', ticketId),
  );
  const title = isEvidence ? 'Evidence PDF' : 'Save PDF';
  const icon = isEvidence ? 'document-share' : 'document';
  const run = (): void => saver.mutate();
  useCommands([{ title, group: 'Ticket', icon, isDisabled: saver.isPending, run }]);
  return (
    <Button variant="minimal" icon={icon} text={title} loading={saver.isPending} onClick={run} />
  );
}
