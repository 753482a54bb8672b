import { useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import type { PagedList } from '#renderer/api/lists.ts';
import { stepOf } from '#renderer/ui/list-keys.ts';
import { useVirtualRows } from '#renderer/ui/virtual-rows.ts';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PriorityTag, StatusTag } from '#renderer/ui/tags.tsx';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import styles from './queue.module.css';

const ROW_HEIGHT = 78;

interface Props {
  list: PagedList<Alert>;
  selectedId: number | undefined;
  onSelect: (alert: Alert) => void;
  onOpen: (alert: Alert) => void;
}

export function AlertList({ list, selectedId, onSelect, onOpen }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualRows(list, scroller, ROW_HEIGHT);
  const items = virtualizer.getVirtualItems();

  const selectedIndex = list.indexOf(({ id }) => id === selectedId);
  const lastIndex = useRef(0);
  useEffect(() => {
    lastIndex.current = selectedIndex ?? lastIndex.current;
  }, [selectedIndex]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = stepOf(event);
    const selected = list.rowAt(selectedIndex ?? -1);
    if (event.key === 'Enter' && selected) onOpen(selected);
    if (!step) return;
    event.preventDefault();
    // A resolved alert leaves the list, and the next one is then already in its place.
    const wanted =
      selectedIndex === undefined ? lastIndex.current + Math.min(step, 0) : selectedIndex + step;
    const index = Math.max(0, Math.min(wanted, list.total - 1));
    const alert = list.rowAt(index);
    virtualizer.scrollToIndex(index);
    if (alert) onSelect(alert);
  };

  const isRendered = items.some(({ index }) => index === selectedIndex);
  return (
    <div
      ref={scroller}
      className={styles.list}
      role="listbox"
      tabIndex={0}
      aria-label="Alerts"
      aria-activedescendant={isRendered ? `alert-${selectedId}` : undefined}
      onKeyDown={onKeyDown}
    >
      <div role="presentation" style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const alert = list.rowAt(index);
          return (
            alert && (
              <div
                key={index}
                id={`alert-${alert.id}`}
                className={styles.row}
                style={{ top: start, height: ROW_HEIGHT }}
                role="option"
                aria-selected={alert.id === selectedId}
                aria-posinset={index + 1}
                aria-setsize={list.total}
                onClick={() => onSelect(alert)}
                onDoubleClick={() => onOpen(alert)}
              >
                <AlertSummary alert={alert} />
              </div>
            )
          );
        })}
      </div>
    </div>
  );
}

function AlertSummary({ alert }: { alert: Alert }): ReactElement {
  return (
    <>
      <div className={styles.meta}>
        <PriorityTag priority={alert.priority} />
        <StatusTag status={alert.status} />
        <Muted>{alert.category}</Muted>
        <Muted>{alert.published_at && formatDay(alert.published_at)}</Muted>
      </div>
      <div className={styles.name} data-status={alert.status} dir="auto">
        {defangText(alert.name)}
      </div>
    </>
  );
}
