import { useMemo, useRef, type ReactElement } from 'react';
import type { QueueReply } from '#renderer/api/queue.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { Stale } from '#renderer/ui/stale.tsx';
import type { QueueView } from '#shared/queue-views.ts';
import type { TriageAction } from '../triage/triage-props.ts';
import { AlertList } from './alert-list.tsx';
import { EmptyList } from './empty-list.tsx';
import { ListHeading } from './list-heading.tsx';
import { ListTools } from './list-tools.tsx';
import type { QueueAddress } from './queue-address.ts';
import { queueCommands } from './queue-commands.ts';
import { alertAfter, idsIn, idsInExpandedGroups } from './queue-rows.ts';
import styles from './queue.module.css';
import { TicketPane } from './ticket-pane.tsx';
import { useHeldQueue } from './use-held-queue.ts';
import { useQueueCursor } from './use-queue-cursor.ts';
import { useQueueSelection } from './use-queue-selection.ts';

/** These are done with an alert for now, so the cursor goes on. */
const FINISHING: TriageAction[] = ['acknowledge', 'resolve', 'snooze'];

/** These can bring an open alert back into the list. */
const RETURNING: TriageAction[] = ['unacknowledge', 'unresolve', 'wake'];

/** The views that an action takes an alert out of. */
const LEAVES: Partial<Record<TriageAction, QueueView[]>> = {
  acknowledge: ['new'],
  unacknowledge: ['acknowledged'],
  resolve: ['open', 'new', 'acknowledged', 'pending', 'snoozed'],
  unresolve: ['resolved'],
  snooze: ['open', 'new', 'acknowledged', 'pending'],
  wake: ['snoozed'],
};

interface Props {
  queue: QueueReply;
  /** It stands in for the answer to newer filters. */
  isStale: boolean;
  address: QueueAddress;
  /** Shown in place of the list, if the filters could not be answered. */
  failure: ReactElement | undefined;
  createdId: number | undefined;
}

export function QueuePanes({ queue, isStale, address, failure, createdId }: Props): ReactElement {
  const { filters, changeFilters, move } = address;
  const list = useRef<HTMLDivElement>(null);
  const held = useHeldQueue(queue, createdId);
  const cursor = useQueueCursor(held, address);
  const selection = useQueueSelection(held.ids, cursor, address);
  const groupName = held.groupOf.get(cursor.id ?? 0);
  useCommands(queueCommands(cursor, selection, groupName));

  const expandedIds = useMemo(
    () => (queue.request.grouped ? idsInExpandedGroups(cursor.rows) : undefined),
    [queue.request.grouped, cursor.rows],
  );
  const underCursor = idsIn(cursor.rows[cursor.index] ?? cursor.id);

  const goOn = (action: TriageAction, ids: number[]): void => {
    if (RETURNING.includes(action)) held.expect(ids);
    const leaves = LEAVES[action]?.includes(queue.request.view) ?? false;
    if (leaves) held.watch(ids);
    if (!leaves && !FINISHING.includes(action)) return;
    move({ cursor: alertAfter(held.ids, cursor.id ?? 0, new Set(ids), leaves), ticked: [] });
  };
  const goBack = (ids: number[]): void => {
    held.expect(ids);
    move({ cursor: ids[0] });
  };
  const showArrivals = (): void => {
    const arrivals = new Set(held.arrivals);
    held.sortIn();
    move({ cursor: queue.ids.find((id) => arrivals.has(id)) });
    list.current?.focus();
  };

  return (
    <div className={styles.split}>
      <div className={styles.queue}>
        <ListTools filters={filters} onChange={changeFilters} list={list} />
        <ListHeading
          total={held.ids.length}
          arrivals={held.arrivals.length}
          selection={selection}
          onShowArrivals={showArrivals}
        />
        {failure ??
          (held.ids.length === 0 ? (
            <EmptyList filters={filters} counts={queue.counts} onChange={changeFilters} />
          ) : (
            <AlertList
              ref={list}
              cursor={cursor}
              selection={selection}
              nestedIds={expandedIds}
              onMove={move}
            />
          ))}
      </div>
      <Stale when={isStale}>
        <TicketPane
          isStale={isStale}
          issue={address.issue ?? cursor.id?.toString()}
          targets={selection.ids.size > 0 ? [...selection.ids] : underCursor}
          isSelection={selection.ids.size > 0}
          onChanged={goOn}
          onUndone={goBack}
        />
      </Stale>
    </div>
  );
}
