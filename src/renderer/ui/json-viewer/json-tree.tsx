import { useEffect, useEffectEvent, useId } from 'react';
import type { KeyboardEvent, MouseEvent, ReactElement } from 'react';
import type { Folding } from './folding.ts';
import { JsonLine } from './json-line.tsx';
import { canFold, placeOf, type JsonRow } from './json-rows.ts';
import styles from './json-viewer.module.css';
import { ROW_HEIGHT, ROWS_IN_VIEW, useRowWindow } from './row-window.ts';

/** A new object for each move, so that going to the same row again still scrolls to it. */
export interface Cursor {
  index: number;
}

/** Room under the rows for a sideways scroll bar. */
const GUTTER = 12;

const STEPS: Record<string, number> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: ROWS_IN_VIEW,
  PageUp: -ROWS_IN_VIEW,
  End: Infinity,
  Home: -Infinity,
};

interface Props {
  folding: Folding;
  cursor: Cursor;
  term: string;
  onSelect: (row: JsonRow) => void;
  onCopyPath: () => void;
}

export function JsonTree({ folding, cursor, term, onSelect, onCopyPath }: Props): ReactElement {
  const { visible, isFolded, setFolded } = folding;
  const id = useId();
  const { first, height, show, attach, onScroll } = useRowWindow(visible.length);
  const place = placeOf(visible, cursor.index);
  const shown = visible.slice(first, first + ROWS_IN_VIEW);
  const selected = visible[place];

  const showCursor = useEffectEvent(({ index }: Cursor) => show(placeOf(visible, index)));
  useEffect(() => showCursor(cursor), [cursor]);

  const step = (by: number): void => {
    const row = visible[Math.min(Math.max(place + by, 0), visible.length - 1)];
    if (row) onSelect(row);
  };
  const actionOf = (key: string, row: JsonRow): (() => void) | undefined => {
    const isOpen = canFold(row) && !isFolded(row);
    if (key === 'ArrowRight') return () => (isOpen ? step(1) : setFolded(row, false));
    if (key === 'ArrowLeft')
      return () => (isOpen ? setFolded(row, true) : onSelect(row.parent ?? row));
    if (key === 'Enter' || key === ' ') return () => setFolded(row, isOpen);
    if (key === 'p') return onCopyPath;
    const by = STEPS[key];
    return by ? () => step(by) : undefined;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const isChord = event.ctrlKey || event.metaKey || event.altKey;
    const action = selected && !isChord ? actionOf(event.key, selected) : undefined;
    if (!action) return;
    event.preventDefault();
    action();
  };
  const onClick = ({ target }: MouseEvent): void => {
    if (!(target instanceof Element)) return;
    const clicked = target.closest('[data-row]')?.getAttribute('data-row');
    const row = shown.find(({ index }) => String(index) === clicked);
    if (!row) return;
    onSelect(row);
    if (target.closest('[data-folds]')) setFolded(row, !isFolded(row));
  };

  return (
    <div
      ref={attach}
      role="tree"
      tabIndex={0}
      className={styles.tree}
      style={{ height: shown.length * ROW_HEIGHT + GUTTER }}
      aria-label="JSON"
      aria-activedescendant={
        selected && shown.includes(selected) ? `${id}-${selected.index}` : undefined
      }
      onScroll={onScroll}
      onKeyDown={onKeyDown}
      onClick={onClick}
    >
      <div style={{ height: height + GUTTER }}>
        <div className={styles.lines}>
          {shown.map((row) => (
            <JsonLine
              key={row.index}
              id={`${id}-${row.index}`}
              row={row}
              term={term}
              isFolded={isFolded(row)}
              isSelected={row === selected}
            />
          ))}
        </div>
      </div>
    </div>
  );
}
