import { Icon } from '@blueprintjs/core';
import type { MouseEvent, ReactElement } from 'react';
import { popOut } from '#renderer/entities/pop-out.tsx';
import type { Move } from './queue-address.ts';
import { idsIn, isGroup, type Group } from './queue-rows.ts';
import { AlertSummary, GroupSummary } from './row-summaries.tsx';
import styles from './rows.module.css';
import type { QueueCursor } from './use-queue-cursor.ts';
import type { QueueSelection } from './use-queue-selection.ts';

export const ROW_HEIGHT = 58;

interface Props {
  index: number;
  cursor: QueueCursor;
  selection: QueueSelection;
  /** Its depth in a grouped list. A flat list has none. */
  level: number | undefined;
  showsClient: boolean;
  onMove: (move: Move) => void;
}

export function rowElementId(index: number): string {
  return `queue-row-${index}`;
}

export function ListRow(props: Props): ReactElement | null {
  const { index, cursor, selection, level, showsClient, onMove } = props;
  const row = cursor.rows[index];
  const ids = idsIn(row);
  const [id] = ids;
  if (id === undefined) return null;
  const group = isGroup(row) ? row : undefined;
  const isCursor = index === cursor.index;
  const tick = tickOf(ids, selection.ids);

  const onClick = ({ shiftKey, ctrlKey, metaKey }: MouseEvent): void => {
    if (shiftKey) selection.extendTo(index);
    else if (ctrlKey || metaKey) selection.toggle(ids);
    else onMove({ cursor: id });
  };
  const onTick = (event: MouseEvent): void => {
    if (event.shiftKey) return;
    event.stopPropagation();
    selection.toggle(ids);
  };
  // The menu acts on the selection, so a row outside that must take its place.
  const onContextMenu = (): void => onMove({ cursor: id, ticked: tick === 'all' ? undefined : [] });
  const onDoubleClick = (): void => {
    if (group) cursor.setExpanded(group.name, !group.isExpanded);
    else popOut({ kind: 'alert', id });
  };

  return (
    <div
      id={rowElementId(index)}
      className={styles.row}
      style={{ top: index * ROW_HEIGHT, height: ROW_HEIGHT }}
      role={level ? 'treeitem' : 'option'}
      aria-level={level}
      aria-expanded={group?.isExpanded}
      aria-selected={selection.ids.size > 0 ? tick === 'all' : isCursor}
      aria-current={isCursor}
      aria-posinset={index + 1}
      aria-setsize={cursor.rows.length}
      onClick={onClick}
      onDoubleClick={onDoubleClick}
      onContextMenu={onContextMenu}
    >
      <span
        className={styles.tick}
        data-tick={tick}
        title="Select (x)"
        aria-hidden
        onClick={onTick}
        onDoubleClick={(event) => event.stopPropagation()}
      />
      {group ? (
        <>
          <GroupSummary name={group.name} firstId={id} count={ids.length} />
          <Expander group={group} onExpand={cursor.setExpanded} />
        </>
      ) : (
        <AlertSummary id={id} showsClient={showsClient} />
      )}
    </div>
  );
}

function tickOf(ids: number[], selected: ReadonlySet<number>): 'none' | 'some' | 'all' {
  if (selected.size === 0 || !ids.some((id) => selected.has(id))) return 'none';
  return ids.every((id) => selected.has(id)) ? 'all' : 'some';
}

function Expander(props: { group: Group; onExpand: QueueCursor['setExpanded'] }): ReactElement {
  const { name, isExpanded } = props.group;
  const toggle = (event: MouseEvent): void => {
    event.stopPropagation();
    props.onExpand(name, !isExpanded);
  };
  return (
    <Icon
      className={styles.expander}
      icon={isExpanded ? 'chevron-down' : 'chevron-right'}
      htmlTitle={isExpanded ? 'Collapse (←)' : 'Expand (→)'}
      onClick={toggle}
      onDoubleClick={(event) => event.stopPropagation()}
    />
  );
}
