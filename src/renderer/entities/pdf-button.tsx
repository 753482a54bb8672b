import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';

/** Saves a ticket of any type. */
export function PdfButton({ ticketId }: { ticketId: number }): ReactElement {
  const pdf = useMutation({
    mutationFn: () => askDesktop('ticket:save-pdf', ticketId),
    onSuccess: (file) => file && showSuccess(`Saved ${file}`),
    onError: showError,
  });
  return (
    <Button
      variant="minimal"
      icon="document"
      text="Save PDF"
      loading={pdf.isPending}
      onClick={() => pdf.mutate()}
    />
  );
}
