import { NonIdealState, Switch } from '@blueprintjs/core';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useRef, type ReactElement } from 'react';
import { formatCount } from '#renderer/ui/formats.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { LookupRow } from '#shared/api/lookup.ts';
import { countOf } from '#shared/words.ts';
import type { LookupState } from './lookup-state.ts';
import styles from './lookup.module.css';
import { ResultRow } from './result-row.tsx';

const ESTIMATED_ROW_HEIGHT = 64;

interface Props {
  rows: LookupRow[];
  onChoose: LookupState['choose'];
}

export function ResultList({ rows, onChoose }: Props): ReactElement {
  const [show, setShow] = useUrlState('show', 'all');
  const seen = rows.filter(({ total, host }) => total > 0 || host?.total);
  const shown = show === 'seen' ? seen : rows;
  return (
    <>
      <div className={styles.summary}>
        <output>
          <b>{countOf(rows.length, 'indicator')}</b>, {formatCount(seen.length)} seen before
        </output>
        <Switch
          label="Only those seen"
          checked={show === 'seen'}
          onChange={({ target }) => setShow(target.checked ? 'seen' : 'all', { replace: true })}
        />
      </div>
      {shown.length > 0 ? (
        <Rows key={show} rows={shown} onChoose={onChoose} />
      ) : (
        <NonIdealState icon="search" title="No record holds any of these indicators" />
      )}
    </>
  );
}

function Rows({ rows, onChoose }: Props): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ESTIMATED_ROW_HEIGHT,
    overscan: 10,
  });
  return (
    <div ref={scroller} className={styles.scroller}>
      <ul aria-label="Indicators" style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <li
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                style={{ top: start }}
                aria-posinset={index + 1}
                aria-setsize={rows.length}
              >
                <ResultRow row={row} onChoose={onChoose} />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
