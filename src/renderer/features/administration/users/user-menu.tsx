import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { changeUser, inviteAgain, sendResetLink } from '#renderer/api/administration.ts';
import { BUSY_ICON, Popover } from '#renderer/ui/popover.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { ListedUser } from '#shared/api/administration.ts';
import type { UserAction } from './user-action-dialog.tsx';
import { isService } from './user-fields.tsx';

interface Props {
  user: ListedUser;
  onAction: (action: UserAction) => void;
}

export function UserMenu({ user, onAction }: Props): ReactElement {
  const isSelf = useAccount().user_id === user.id;
  const { mutate: run, isPending } = useMutation({
    mutationFn: (task: () => Promise<unknown>) => task(),
    onError: showError,
  });
  const invite = async (): Promise<void> =>
    onAction({ name: 'invited', user, delivery: await inviteAgain(user.id) });
  const reset = async (): Promise<void> =>
    onAction({ name: 'reset', user, delivery: await sendResetLink(user.id) });
  const enable = (): Promise<unknown> => changeUser(user.id, { disabled: false });
  const opener = (name: 'edit' | 'tokens' | 'reset-2fa' | 'disable') => () =>
    onAction({ name, user });

  const { status } = user;
  const hasPassword = status === 'active' && user.auth_type !== 'SAML' && !isService(user);
  const menu = (
    <Menu>
      <MenuItem icon="edit" text="Edit…" onClick={opener('edit')} />
      {isService(user) && status === 'active' && (
        <MenuItem icon="key" text="API tokens…" onClick={opener('tokens')} />
      )}
      {status === 'invited' && (
        <MenuItem icon="envelope" text="Invite again" onClick={() => run(invite)} />
      )}
      {hasPassword && (
        <MenuItem icon="link" text="Password reset link" onClick={() => run(reset)} />
      )}
      {user.enabled_2fa && (
        <MenuItem icon="mobile-phone" text="Reset 2FA…" onClick={opener('reset-2fa')} />
      )}
      {status === 'disabled' && <MenuItem icon="tick" text="Enable" onClick={() => run(enable)} />}
      {status !== 'disabled' && !isSelf && (
        <MenuItem icon="disable" intent="danger" text="Disable…" onClick={opener('disable')} />
      )}
    </Menu>
  );
  return (
    <Popover content={menu} placement="bottom-end">
      <Button
        size="small"
        variant="minimal"
        icon={isPending ? BUSY_ICON : 'more'}
        aria-label={`Actions for ${user.email}`}
      />
    </Popover>
  );
}
