import { Regions, type Table } from '@blueprintjs/table';
import { useEffect, useRef, useState, type KeyboardEvent, type RefObject } from 'react';

const ROWS_A_PAGE = 15;
const START = { row: 0, col: 0 };

type Place = typeof START;

interface Options {
  rowCount: number;
  /** When it changes, the cursor and the view go back to the top. */
  listKey: string;
  onReach: (row: number) => void;
  onEnter: (row: number) => void;
}

interface GridCursor {
  table: RefObject<Table | null>;
  place: Place;
  moveTo: (place: Place) => void;
  /** For the capture phase, since it overrules some of the table's own keys. */
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Makes the table's spreadsheet keys into those of a list. The arrows are the table's own. */
export function useGridCursor({ rowCount, listKey, onReach, onEnter }: Options): GridCursor {
  const table = useRef<Table>(null);
  const [moved, setMoved] = useState({ ...START, listKey });
  const place = moved.listKey === listKey ? { row: moved.row, col: moved.col } : START;
  const shownKey = useRef(listKey);
  useEffect(() => {
    if (shownKey.current !== listKey) table.current?.scrollToRegion(Regions.row(0));
    shownKey.current = listKey;
  }, [listKey]);

  const moveTo = ({ row, col }: Place): void => {
    setMoved({ row, col, listKey });
    onReach(row);
  };
  const jumps: Record<string, number> = {
    Home: 0,
    End: rowCount - 1,
    PageUp: Math.max(0, place.row - ROWS_A_PAGE),
    PageDown: Math.min(rowCount - 1, place.row + ROWS_A_PAGE),
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const jump = jumps[event.key];
    if (jump === undefined && !['Enter', 'Tab'].includes(event.key)) return;
    // The table would keep Tab and Enter for moving between cells, and so trap the focus.
    event.stopPropagation();
    if (event.key === 'Tab' || event.target instanceof HTMLButtonElement) return;
    event.preventDefault();
    if (jump === undefined) {
      onEnter(place.row);
    } else {
      moveTo({ ...place, row: jump });
      table.current?.scrollToRegion(Regions.row(jump));
    }
  };
  return { table, place, moveTo, onKeyDown };
}
