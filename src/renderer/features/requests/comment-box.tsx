import { Button, TextArea } from '@blueprintjs/core';
import type { KeyboardEvent, ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { useDraftedText } from '#renderer/api/drafts.ts';
import { changeRequest } from '#renderer/api/requests.ts';
import { useUnsavedWork } from '#renderer/api/unsaved-work.ts';
import { showError } from '#renderer/ui/toasts.ts';
import type { RequestChange, RequestTicket } from '#shared/api/requests.ts';
import { worksOn } from '#shared/request-status.ts';
import styles from './requests.module.css';
import { useRequestChange } from './use-request-change.ts';

export function CommentBox({ request }: { request: RequestTicket }): ReactElement {
  const { roles } = useAccount();
  const [comment, write] = useDraftedText(`comment-${request.id}`);
  useUnsavedWork(`Comment on #${request.id}`, comment.trim() !== '', { isStored: true });
  const sending = useRequestChange(async (change: RequestChange) => {
    const saved = await changeRequest(request, change);
    write('');
    return saved;
  });

  // The requester's answer hands the request back to the analysts.
  const isAnswer = request.status === 'Feedback' && !worksOn(roles, request.collection);
  const send = (): void => {
    if (!comment.trim() || sending.isPending) return;
    const status = isAnswer ? 'In Progress' : undefined;
    sending.mutate({ comment, status }, { onError: showError });
  };
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (key === 'Enter' && (ctrlKey || metaKey)) send();
  };
  return (
    <>
      <TextArea
        className={styles.comment}
        fill
        rows={3}
        dir="auto"
        aria-label="Comment"
        placeholder={isAnswer ? 'The analysts are waiting for your answer' : 'Write a comment'}
        readOnly={sending.isPending}
        value={comment}
        onChange={({ target }) => write(target.value)}
        onKeyDown={onKeyDown}
      />
      <Button
        icon="comment"
        intent={isAnswer ? 'primary' : 'none'}
        text={isAnswer ? 'Send answer' : 'Add comment'}
        disabled={!comment.trim()}
        loading={sending.isPending}
        onClick={send}
      />
    </>
  );
}
