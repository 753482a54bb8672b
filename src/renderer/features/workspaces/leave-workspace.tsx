// The two ways to leave a team portal. Both delete its outbox, so both count it first.
import { Callout } from '@blueprintjs/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { workspacesQuery } from '#renderer/api/workspaces.ts';
import { Question } from '#renderer/ui/question.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { TeamWorkspace } from '#shared/ipc/workspaces.ts';
import { countOf } from '#shared/words.ts';

interface Props {
  team: TeamWorkspace;
  onClose: () => void;
}

export function SignOut(props: Props): ReactElement {
  return (
    <Leave {...props} verb="Sign out" leave={() => askDesktop('workspace:sign-out', undefined)}>
      Sign out of <b>{props.team.name}</b>? Your sign-in, drafts and the offline copy are deleted
      from this computer.
    </Leave>
  );
}

export function RemoveWorkspace(props: Props): ReactElement {
  const client = useQueryClient();
  const remove = async (): Promise<void> => {
    await askDesktop('workspace:remove', props.team.id);
    await client.invalidateQueries(workspacesQuery);
  };
  return (
    <Leave {...props} verb="Remove" leave={remove}>
      Remove <b>{props.team.name}</b>? Your sign-in, drafts and the offline copy are deleted from
      this computer. Nothing on the portal is deleted.
    </Leave>
  );
}

function Leave(
  props: Props & { verb: string; leave: () => Promise<void>; children: ReactNode },
): ReactElement | null {
  const { team, verb, leave, onClose, children } = props;
  const count = useQuery({
    queryKey: ['unsent', team.id],
    queryFn: () => askDesktop('workspace:count-unsent', team.id),
    gcTime: 0,
  });
  const unsent = count.data ?? 0;
  const leaving = useMutation({ mutationFn: leave, onError: showError });
  if (count.isPending) return null;
  return (
    <Question
      intent={unsent > 0 ? 'danger' : 'primary'}
      cancelButtonText="Cancel"
      confirmButtonText={unsent > 0 ? `${verb} and discard` : verb}
      loading={leaving.isPending}
      onCancel={onClose}
      onConfirm={() => leaving.mutate()}
    >
      <p>{children}</p>
      {unsent > 0 && (
        <Callout compact intent="danger">
          {countOf(unsent, 'unsent change')} will be lost.
        </Callout>
      )}
      {count.error && (
        <Callout compact intent="danger">
          Unsent changes could not be counted, and any will be lost: {count.error.message}
        </Callout>
      )}
    </Question>
  );
}
