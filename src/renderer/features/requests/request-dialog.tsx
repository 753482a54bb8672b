import { Classes, Dialog, DialogBody, Drawer } from '@blueprintjs/core';
import { useAtom } from 'jotai';
import { useMemo, type DragEvent, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { REQUEST_LIST_ROUTE, requestRoute } from '#renderer/entities/record-routes.ts';
import { TAKEDOWN_LIST_ROUTE } from '#renderer/entities/record-routes.ts';
import { requestFormAtom, type RequestPreset } from '#renderer/entities/request-form-state.ts';
import { RequestForm } from '#renderer/entities/request-form/request-form.tsx';
import { useCommands, type Command } from '#renderer/ui/commands.ts';
import { useReturnedFocus } from '#renderer/ui/returned-focus.ts';
import type { RequestTicket } from '#shared/api/requests.ts';
import styles from './requests.module.css';

const OPENERS: (Pick<Command, 'title' | 'icon'> & { preset: RequestPreset })[] = [
  { title: 'New request…', icon: 'plus', preset: {} },
  { title: 'New takedown…', icon: 'disable', preset: { subject: 'takedown' } },
  { title: 'New request for intelligence…', icon: 'chat', preset: { subject: 'intelligence' } },
  { title: 'Contact support…', icon: 'lifesaver', preset: { subject: 'support' } },
];

/** Closing it loses nothing, because the form keeps its draft. */
export function RequestDialog(): ReactElement | null {
  const [preset, setPreset] = useAtom(requestFormAtom);
  const commands = useMemo(
    () =>
      OPENERS.map(({ title, icon, preset: opened }) => ({
        title,
        icon,
        group: 'Requests',
        isGlobal: true,
        run: () => setPreset(opened),
      })),
    [setPreset],
  );
  useCommands(commands);
  return preset && <OpenDialog preset={preset} onClose={() => setPreset(null)} />;
}

function OpenDialog(props: { preset: RequestPreset; onClose: () => void }): ReactElement {
  const { preset, onClose } = props;
  const navigate = useNavigate();
  useReturnedFocus();
  const onSent = (request: RequestTicket): void => {
    onClose();
    // Anywhere else, such as in the queue, the analyst keeps their place.
    const lists = [REQUEST_LIST_ROUTE, TAKEDOWN_LIST_ROUTE];
    const isOnList = lists.some((list) => window.location.pathname.startsWith(list));
    if (isOnList) void navigate(requestRoute(request));
  };
  const frame = { isOpen: true, onClose };
  const body = (
    <DialogBody useOverflowScrollContainer={false}>
      <RequestForm preset={preset} onSent={onSent} />
    </DialogBody>
  );
  return (
    <div hidden onDragEnter={keepFromImport} onDragOver={keepFromImport} onDrop={keepFromImport}>
      {preset.subject === 'premium' ? (
        <Drawer {...frame} size="min(560px, 100%)" title="Request access to premium module">
          <div className={Classes.DRAWER_BODY}>{body}</div>
        </Drawer>
      ) : (
        <Dialog
          {...frame}
          className={styles.dialog}
          title="New request"
          canOutsideClickClose={false}
        >
          {body}
        </Dialog>
      )}
    </div>
  );
}

/** React passes a dialog's events up to the window, which imports whatever is dropped on it. */
function keepFromImport(event: DragEvent): void {
  if (!event.dataTransfer.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
}
