import { Dialog, Icon } from '@blueprintjs/core';
import { useRef, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { useAlertModal } from '#renderer/entities/alert-modal-state.ts';
import { alertRoute } from '#renderer/entities/record-routes.ts';
import { CommandLayer } from '#renderer/ui/commands.ts';
import { useReturnedFocus } from '#renderer/ui/returned-focus.ts';
import styles from './ticket.module.css';
import { Ticket } from './ticket.tsx';

/** An alert over whichever page is open. */
export function AlertModal(): ReactElement | null {
  const { shownId, close } = useAlertModal();
  return shownId ? <OpenModal id={shownId} onClose={close} /> : null;
}

function OpenModal({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const { is_subclient: isSubclient } = useAccount();
  const body = useRef<HTMLDivElement>(null);
  useReturnedFocus();
  return (
    <Dialog isOpen className={styles.modal} title="Alert" onClose={onClose}>
      <div ref={body} className={styles.modalBody}>
        <CommandLayer value={body}>
          <Ticket id={id} isReadOnly={isSubclient} />
        </CommandLayer>
      </div>
      <footer className={styles.modalFooter}>
        <Link to={alertRoute({ id: encodeURIComponent(id) })}>
          Open as a page <Icon icon="arrow-right" size={12} />
        </Link>
      </footer>
    </Dialog>
  );
}
