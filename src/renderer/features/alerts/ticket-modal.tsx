import { Dialog, Icon } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { useAlertModal } from '#renderer/entities/alert-modal-state.ts';
import { alertRoute } from '#renderer/entities/record-routes.ts';
import styles from './ticket.module.css';
import { Ticket } from './ticket.tsx';

/** An alert over whichever page is open. */
export function AlertModal(): ReactElement | null {
  const { shownId, close } = useAlertModal();
  return shownId ? <OpenModal id={shownId} onClose={close} /> : null;
}

function OpenModal({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { is_subclient: isSubclient } = useAccount();
  // Blueprint returns the focus after a closing animation, and this modal goes without one.
  const [opener] = useState(document.activeElement);
  const close = (): void => {
    onClose();
    if (opener instanceof HTMLElement) requestAnimationFrame(() => opener.focus());
  };
  return (
    <Dialog isOpen className={styles.modal} title="Alert" onClose={close}>
      <div className={styles.modalBody}>
        <Ticket id={id} isReadOnly={isSubclient} />
      </div>
      <footer className={styles.modalFooter}>
        <Link to={alertRoute({ id: encodeURIComponent(id) })}>
          Open as a page <Icon icon="arrow-right" size={12} />
        </Link>
      </footer>
    </Dialog>
  );
}
