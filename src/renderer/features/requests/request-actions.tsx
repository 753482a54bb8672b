import { Button } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { changeRequest, saveMailDraft } from '#renderer/api/requests.ts';
import { PdfButton } from '#renderer/entities/pdf-button.tsx';
import { popOut, PopOutButton } from '#renderer/entities/pop-out.tsx';
import { useCommands } from '#renderer/ui/commands.ts';
import { useFileSaver } from '#renderer/ui/file-saver.ts';
import frame from '#renderer/ui/ticket-frame.module.css';
import { showError } from '#renderer/ui/toasts.ts';
import type { RequestTicket } from '#shared/api/requests.ts';
import { kindOf } from '#shared/request-kinds.ts';
import { movesFor, type Move, type RequestStatus } from '#shared/request-status.ts';
import { isWindowRoute } from '#shared/window-content.ts';
import { EditDialog } from './edit-dialog.tsx';
import { MoveDialog } from './move-dialog.tsx';
import styles from './requests.module.css';
import { useRequestChange } from './use-request-change.ts';

/** These cannot be undone, or call for a question, so they go through a dialog. */
const EXPLAINED: RequestStatus[] = ['Rejected', 'Closed', 'Feedback'];

export function RequestActions({ request }: { request: RequestTicket }): ReactElement {
  const { roles } = useAccount();
  const [explained, setExplained] = useState<Move>();
  const [isEditing, setEditing] = useState(false);
  const moving = useRequestChange((status: RequestStatus) => changeRequest(request, { status }));
  const mail = useFileSaver(() => saveMailDraft(request));

  const moves = movesFor(roles, request);
  const make = (move: Move): void => {
    if (EXPLAINED.includes(move.to)) setExplained(move);
    else if (!moving.isPending) moving.mutate(move.to, { onError: showError });
  };
  const mailText = request.subject === 'takedown' ? 'Abuse e-mail…' : 'E-mail draft…';
  const group = kindOf(request) === 'takedown' ? 'This takedown' : 'This request';
  const item = { kind: kindOf(request), id: request.id };
  const hasWindow = isWindowRoute(useLocation().pathname);
  useCommands([
    ...moves.map((move) => ({ title: move.label, group, run: () => make(move) })),
    { title: 'Edit details', group, icon: 'edit', run: () => setEditing(true) },
    { title: mailText, group, icon: 'envelope', run: () => mail.mutate() },
    {
      title: 'Open in window',
      group,
      keys: ['o'],
      icon: 'share',
      isDisabled: hasWindow,
      run: () => popOut(item),
    },
  ]);

  return (
    <div className={frame.actions} role="group" aria-label="Actions">
      {[...moves.entries()].map(([place, move]) => (
        // Keyed by place, so that the focus stays on the next step. A double click must not take it.
        <Button
          key={place}
          intent={place === 0 && !EXPLAINED.includes(move.to) ? 'primary' : 'none'}
          text={move.label}
          onClick={({ detail: clicks }) => clicks < 2 && make(move)}
        />
      ))}
      <span className={frame.spacer} />
      <div className={styles.tools}>
        <Button variant="minimal" icon="edit" text="Edit…" onClick={() => setEditing(true)} />
        <Button
          variant="minimal"
          icon="envelope"
          text={mailText}
          loading={mail.isPending}
          onClick={() => mail.mutate()}
        />
        <PdfButton ticketId={request.id} />
        <PopOutButton item={item} />
      </div>
      {explained && (
        <MoveDialog request={request} move={explained} onClose={() => setExplained(undefined)} />
      )}
      {isEditing && <EditDialog request={request} onClose={() => setEditing(false)} />}
    </div>
  );
}
