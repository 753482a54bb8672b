import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { attachFiles, saveAttachment } from '#renderer/api/requests.ts';
import { PdfButton } from '#renderer/entities/pdf-button.tsx';
import { AttachButton } from '#renderer/entities/request-form/attach-button.tsx';
import { formatSize, readAttachments } from '#renderer/entities/request-form/attachment-files.ts';
import { Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { showError, showSaved } from '#renderer/ui/toasts.ts';
import type { Attachment, RequestTicket } from '#shared/api/requests.ts';
import { LIMITS } from '#shared/limits.ts';
import styles from './requests.module.css';
import { useRequestChange } from './use-request-change.ts';

export function RequestAttachments({ request }: { request: RequestTicket }): ReactElement {
  const { attachments } = request;
  const attaching = useRequestChange(async (files: File[]) =>
    attachFiles(request, await readAttachments(files, attachments.length)),
  );
  return (
    <Section title={request.subject === 'takedown' ? 'Evidence' : 'Attachments'}>
      <ul className={styles.files}>
        {attachments.map((attachment) => (
          <AttachedFile key={attachment.id} attachment={attachment} />
        ))}
      </ul>
      <Row>
        {attachments.length < LIMITS.attachments && (
          <AttachButton
            isBusy={attaching.isPending}
            onChoose={(files) => attaching.mutate(files, { onError: showError })}
          />
        )}
        {request.subject === 'takedown' && <PdfButton isEvidence ticketId={request.id} />}
      </Row>
    </Section>
  );
}

/** It may be a phishing page, so it is only ever saved, and never shown or opened. */
function AttachedFile({ attachment }: { attachment: Attachment }): ReactElement {
  const { name, size, sha256 } = attachment;
  const save = (): void => void saveAttachment(attachment).then(showSaved, showError);
  return (
    <li>
      <div>
        <bdi>{name}</bdi> <Muted>{formatSize(size)}</Muted>
        <code>SHA-256 {sha256}</code>
      </div>
      <Button
        variant="minimal"
        icon="download"
        text="Save…"
        aria-label={`Save ${name}`}
        onClick={save}
      />
    </li>
  );
}
