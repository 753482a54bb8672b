import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useLayoutEffect, useRef } from 'react';
import type { KeyboardEvent, MouseEvent, ReactElement, RefObject } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { batchedAlertQuery } from '#renderer/api/alert-batches.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { popOut } from '#renderer/entities/pop-out.tsx';
import { menuCommands } from '#renderer/ui/menu-commands.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { ListRow, ROW_HEIGHT, rowElementId } from './list-row.tsx';
import type { Move } from './queue-address.ts';
import { idsIn, isGroup, type QueueRow } from './queue-rows.ts';
import styles from './rows.module.css';
import type { QueueCursor } from './use-queue-cursor.ts';
import type { QueueSelection } from './use-queue-selection.ts';
import { useRowsInSight } from './use-rows-in-sight.ts';

/** Alerts are fetched ahead in stretches of this many rows. */
const STRETCH = 20;

interface Props {
  ref: RefObject<HTMLDivElement | null>;
  cursor: QueueCursor;
  selection: QueueSelection;
  /** The alerts that are shown beneath a group. A list that is not grouped has no such set. */
  nestedIds: ReadonlySet<number> | undefined;
  onMove: (move: Move) => void;
}

export function AlertList({ ref, cursor, selection, nestedIds, onMove }: Props): ReactElement {
  const { rows, id: cursorId, index: cursorIndex } = cursor;
  const showsClient = useAccount().subclients.length > 0;
  const inSight = useRowsInSight(ref, rows.length);
  useNeighbours(rows, cursorIndex);

  // It follows the alert and not its index, so a change elsewhere never undoes a scroll.
  const revealedId = useRef<number>(undefined);
  useLayoutEffect(() => {
    const listedId = cursorIndex >= 0 ? cursorId : undefined;
    if (listedId !== revealedId.current) revealRow(ref.current, cursorIndex);
    revealedId.current = listedId;
  }, [ref, cursorId, cursorIndex]);

  useEffect(() => {
    if (document.activeElement === document.body) ref.current?.focus();
  }, [ref]);

  // These two are not commands, because elsewhere they press buttons.
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (event.key === ' ') selection.toggle(idsIn(rows[cursorIndex]));
    else if (cursorId) popOut({ kind: 'alert', id: cursorId });
  };

  const levelOf = (row: QueueRow | undefined): number | undefined => {
    if (!nestedIds || row === undefined) return undefined;
    return !isGroup(row) && nestedIds.has(row) ? 2 : 1;
  };
  const isRendered = inSight.includes(cursorIndex);
  return (
    <div
      ref={ref}
      className={styles.list}
      role={nestedIds ? 'tree' : 'listbox'}
      tabIndex={0}
      aria-label="Alerts"
      aria-multiselectable
      aria-activedescendant={isRendered ? rowElementId(cursorIndex) : undefined}
      onKeyDown={onKeyDown}
      onContextMenu={showMenu}
    >
      <div role="presentation" style={{ height: rows.length * ROW_HEIGHT }}>
        {inSight.map((index) => (
          <ListRow
            key={keyOf(rows[index])}
            index={index}
            cursor={cursor}
            selection={selection}
            level={levelOf(rows[index])}
            showsClient={showsClient}
            onMove={onMove}
          />
        ))}
      </div>
    </div>
  );
}

/** It waits until the row that was clicked has been drawn under the cursor, with its commands. */
function showMenu(event: MouseEvent): void {
  event.preventDefault();
  setTimeout(() => {
    askDesktop('window:show-context-menu', menuCommands(['Triage'])).catch(showError);
  });
}

function keyOf(row: QueueRow | undefined): string | number | undefined {
  return isGroup(row) ? `group ${row.name}` : row;
}

/** Scrolls no further than it must to show a row. */
function revealRow(list: HTMLElement | null, index: number): void {
  if (!list || index < 0) return;
  const top = index * ROW_HEIGHT;
  const least = top + ROW_HEIGHT - list.clientHeight;
  list.scrollTop = Math.min(top, Math.max(least, list.scrollTop));
}

/** Fetches the alerts around the cursor, so that the next ticket is here before its key. */
function useNeighbours(rows: QueueRow[], index: number): void {
  const client = useQueryClient();
  useEffect(() => {
    const start = Math.floor(Math.max(index, 0) / STRETCH) * STRETCH;
    for (const row of rows.slice(Math.max(0, start - STRETCH), start + 2 * STRETCH)) {
      const [id] = idsIn(row);
      if (id === undefined) continue;
      const query = batchedAlertQuery(id);
      const state = client.getQueryState(query.queryKey);
      // This runs for every key, and asking the cache is much cheaper than an idle prefetch.
      if (!state?.data || state.isInvalidated) void client.prefetchQuery(query);
    }
  }, [client, rows, index]);
}
