import { Checkbox } from '@blueprintjs/core';
import { useEffect, useEffectEvent, useRef } from 'react';
import type { KeyboardEvent, MouseEvent, ReactElement } from 'react';
import { useLocation, useNavigate, type To } from 'react-router-dom';
import type { PagedList } from '#renderer/api/lists.ts';
import { stepOf } from '#renderer/ui/list-keys.ts';
import { useVirtualRows } from '#renderer/ui/virtual-rows.ts';
import { reportPath } from '#renderer/entities/report-address.ts';
import { ReportCard } from '#renderer/entities/report-card.tsx';
import type { Report } from '#shared/api/reports.ts';
import { defangText } from '#shared/defang.ts';
import styles from './index.module.css';

const USUAL_ROW_HEIGHT = 110;

interface Props {
  list: PagedList<Report>;
  openId: number;
  tickedIds: number[];
  onTick: (id: number) => void;
}

/** Cards hold links and buttons, which a listbox's options may not, so this is a plain list. */
export function ReportList({ list, openId, tickedIds, onTick }: Props): ReactElement {
  const { search } = useLocation();
  const navigate = useNavigate();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualRows(list, scroller, USUAL_ROW_HEIGHT);
  const items = virtualizer.getVirtualItems();

  const openIndex = list.indexOf(({ id }) => id === openId);
  const isOpenListed = openIndex !== undefined;
  // Once for each report: its page is dropped and fetched again as the analyst scrolls.
  const revealedId = useRef<number>(undefined);
  const reveal = useEffectEvent(() => virtualizer.scrollToIndex(openIndex ?? 0));
  useEffect(() => {
    if (isOpenListed && revealedId.current !== openId) reveal();
    if (isOpenListed) revealedId.current = openId;
  }, [openId, isOpenListed]);

  const placeOf = (report: Report): To => ({ pathname: reportPath(report), search });
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === 'x' && isOpenListed) onTick(openId);
    const step = stepOf(event);
    const next = step && list.rowAt(isOpenListed ? openIndex + step : (items[0]?.index ?? 0));
    if (!next) return;
    event.preventDefault();
    // The focused link may scroll out of the page, and the keys would go with it.
    scroller.current?.focus();
    void navigate(placeOf(next));
  };
  const onClick = ({ target }: MouseEvent, report: Report): void => {
    const isOnControl = target instanceof Element && target.closest('a, button, label');
    if (!isOnControl && report.id !== openId) void navigate(placeOf(report));
  };

  return (
    <div
      ref={scroller}
      className={styles.list}
      role="region"
      tabIndex={0}
      aria-label="Reports"
      onKeyDown={onKeyDown}
    >
      <ul style={{ height: virtualizer.getTotalSize() }}>
        {items.map(({ index, start }) => {
          const report = list.rowAt(index);
          return (
            report && (
              <li
                key={index}
                ref={virtualizer.measureElement}
                data-index={index}
                className={styles.row}
                style={{ top: start }}
                aria-current={report.id === openId}
                aria-posinset={index + 1}
                aria-setsize={list.total}
                onClick={(event) => onClick(event, report)}
              >
                <ReportCard compact isBare report={report} to={placeOf(report)} />
                <Checkbox
                  aria-label={`Select ${defangText(report.name)}`}
                  checked={tickedIds.includes(report.id)}
                  onChange={() => onTick(report.id)}
                />
              </li>
            )
          );
        })}
      </ul>
    </div>
  );
}
