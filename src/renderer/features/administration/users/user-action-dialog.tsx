import type { ReactElement } from 'react';
import { changeUser, resetTwoFactor } from '#renderer/api/administration.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import type { Delivery, ListedUser } from '#shared/api/administration.ts';
import { DeliveryDialog } from './delivery-dialog.tsx';
import { EditUserDialog } from './edit-user-dialog.tsx';
import { TokensDialog } from './tokens-dialog.tsx';

export type UserAction =
  | { name: 'edit' | 'tokens' | 'reset-2fa' | 'disable'; user: ListedUser }
  | { name: 'invited' | 'reset'; user: ListedUser; delivery: Delivery };

export function UserActionDialog(props: { action: UserAction; onClose: () => void }): ReactElement {
  const { action, onClose } = props;
  const { user } = action;
  if ('delivery' in action) {
    const label = action.name === 'invited' ? 'Invitation link' : 'Reset link';
    return (
      <DeliveryDialog label={label} to={user.email} delivery={action.delivery} onClose={onClose} />
    );
  }
  if (action.name === 'edit') return <EditUserDialog user={user} onClose={onClose} />;
  if (action.name === 'tokens') return <TokensDialog user={user} onClose={onClose} />;
  if (action.name === 'reset-2fa') {
    return (
      <Confirmation verb="Reset 2FA" act={() => resetTwoFactor(user.id)} onClose={onClose}>
        Reset 2FA for <b>{user.email}</b>? They are signed out, and their authenticator app and
        recovery codes stop working.{' '}
        {user.force_2fa ? 'They set it up again at their next login.' : 'Their password is enough.'}
      </Confirmation>
    );
  }
  const disable = (): Promise<unknown> => changeUser(user.id, { disabled: true });
  return (
    <Confirmation verb="Disable" act={disable} onClose={onClose}>
      Disable <b>{user.email}</b>? They are signed out, and their API tokens and links are revoked
      for good. What they wrote is kept.
    </Confirmation>
  );
}
