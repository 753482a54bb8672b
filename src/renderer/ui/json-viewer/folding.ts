import { useMemo, useState } from 'react';
import { visibleRows, type JsonRow } from './json-rows.ts';

/** Up to this many rows, everything starts unfolded. */
const SMALL_DOCUMENT = 300;

interface FoldState {
  /** Rows at this depth and below are folded, unless the analyst chose otherwise. */
  depth: number;
  chosen: ReadonlyMap<number, boolean>;
}

export interface Folding {
  visible: JsonRow[];
  isFolded: (row: JsonRow) => boolean;
  setFolded: (row: JsonRow, isFolded: boolean) => void;
  /** Unfolds whatever hides a row. */
  reveal: (row: JsonRow) => void;
  foldAll: () => void;
  unfoldAll: () => void;
}

export function useFolding(rows: JsonRow[]): Folding {
  const [state, setState] = useState<FoldState>({
    depth: rows.length <= SMALL_DOCUMENT ? Infinity : 2,
    chosen: new Map(),
  });
  const visible = useMemo(() => visibleRows(rows, (row) => isFoldedIn(state, row)), [rows, state]);
  const choose = (choices: [number, boolean][]): void =>
    setState(({ depth, chosen }) => ({ depth, chosen: new Map([...chosen, ...choices]) }));

  return {
    visible,
    isFolded: (row) => isFoldedIn(state, row),
    setFolded: (row, isFolded) => choose([[row.index, isFolded]]),
    reveal(row) {
      const hiding = ancestorsOf(row).filter((ancestor) => isFoldedIn(state, ancestor));
      if (hiding.length > 0) choose(hiding.map(({ index }) => [index, false]));
    },
    foldAll: () => setState({ depth: 1, chosen: new Map() }),
    unfoldAll: () => setState({ depth: Infinity, chosen: new Map() }),
  };
}

function isFoldedIn({ depth, chosen }: FoldState, row: JsonRow): boolean {
  return chosen.get(row.index) ?? row.depth >= depth;
}

function ancestorsOf({ parent }: JsonRow): JsonRow[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}
