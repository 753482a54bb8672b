import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { inMegabytes, LIMITS } from '#shared/limits.ts';
import { AttachButton } from './attach-button.tsx';
import { formatSize } from './attachment-files.ts';
import styles from './request-form.module.css';
import type { RequestFormState } from './use-request-form.ts';

export function AttachmentField({ form }: { form: RequestFormState }): ReactElement {
  const { files, attaching } = form;
  return (
    <div className={styles.attachments} role="group" aria-label="Attachments">
      <Row>
        <AttachButton isBusy={attaching.isPending} onChoose={attaching.mutate} />
        <Muted>
          or drop them here. Up to {LIMITS.attachments}, of {inMegabytes(LIMITS.attachmentBytes)}{' '}
          each.
        </Muted>
      </Row>
      {files.length > 0 && (
        <Row>
          {[...files.entries()].map(([place, file]) => (
            <Tag key={place} minimal icon="document" onRemove={() => form.detach(file)}>
              {file.name} ({formatSize(file.size)})
            </Tag>
          ))}
        </Row>
      )}
      {attaching.error && (
        <div className={styles.fault} role="alert">
          {attaching.error.message}
        </div>
      )}
    </div>
  );
}
