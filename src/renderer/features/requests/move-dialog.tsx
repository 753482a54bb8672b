import { TextArea } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { changeRequest } from '#renderer/api/requests.ts';
import { Field } from '#renderer/entities/request-form/field.tsx';
import { DraftDialog } from '#renderer/ui/draft-dialog.tsx';
import type { RequestTicket } from '#shared/api/requests.ts';
import type { Move } from '#shared/request-status.ts';
import styles from './requests.module.css';
import { useRequestChange } from './use-request-change.ts';

interface Props {
  request: RequestTicket;
  move: Move;
  onClose: () => void;
}

export function MoveDialog({ request, move, onClose }: Props): ReactElement {
  const [comment, setComment] = useState('');
  const moving = useRequestChange<void>(() => changeRequest(request, { status: move.to, comment }));
  const isQuestion = move.to === 'Feedback';
  const freesAlert = request.subject === 'takedown' && request.incidents.length > 0;
  return (
    <DraftDialog
      title={`${move.label} #${request.id}`}
      saveText={move.label}
      isDirty={comment.trim() !== ''}
      isSaving={moving.isPending}
      problem={moving.error?.message}
      onSave={() => moving.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      {!isQuestion && (
        <p>This cannot be undone. {freesAlert && 'It will no longer keep its alert pending.'}</p>
      )}
      <Field label={isQuestion ? 'Question for the requester' : 'Reason'} isOptional>
        {(control) => (
          <TextArea
            {...control}
            className={styles.comment}
            fill
            autoFocus
            rows={4}
            value={comment}
            onChange={({ target }) => setComment(target.value)}
          />
        )}
      </Field>
    </DraftDialog>
  );
}
