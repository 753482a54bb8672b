import { Button } from '@blueprintjs/core';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';

type SavedFile = string | null;

export function usePdfSaver(
  save: () => Promise<SavedFile>,
): UseMutationResult<SavedFile, Error, void> {
  return useMutation<SavedFile>({
    mutationFn: save,
    onSuccess: (file) => file && showSuccess(`Saved ${file}`),
    onError: showError,
  });
}

interface Props {
  ticketId: number;
  /** A takedown's evidence for its provider, in place of the ticket itself. */
  isEvidence?: boolean;
}

/** Saves a ticket of any type. */
export function PdfButton({ ticketId, isEvidence = false }: Props): ReactElement {
  const saver = usePdfSaver(() =>
    askDesktop(isEvidence ? 'takedown:save-evidence' : 'ticket:save-pdf', ticketId),
  );
  return (
    <Button
      variant="minimal"
      icon={isEvidence ? 'document-share' : 'document'}
      text={isEvidence ? 'Evidence PDF' : 'Save PDF'}
      loading={saver.isPending}
      onClick={() => saver.mutate()}
    />
  );
}
