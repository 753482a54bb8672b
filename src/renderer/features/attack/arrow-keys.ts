import type { KeyboardEvent } from 'react';

const STEPS: Record<string, { columns: number; rows: number }> = {
  ArrowUp: { columns: 0, rows: -1 },
  ArrowDown: { columns: 0, rows: 1 },
  ArrowLeft: { columns: -1, rows: 0 },
  ArrowRight: { columns: 1, rows: 0 },
};

/** Moves the focus from a matrix's cell to its neighbour. Tab alone would take hundreds of presses. */
export function moveAmongCells(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  const { target } = event;
  // Alt with an arrow goes back or forward.
  if (!step || event.altKey || event.metaKey || !(target instanceof HTMLElement)) return;
  const columns = Array.from(event.currentTarget.children, (column) =>
    Array.from(column.querySelectorAll<HTMLElement>('[data-cell]')),
  ).filter((cells) => cells.length > 0);
  const column = columns.findIndex((cells) => cells.includes(target));
  const row = columns[column]?.indexOf(target);
  if (row === undefined) return;

  const cells = columns[column + step.columns] ?? [];
  cells[Math.min(row + step.rows, cells.length - 1)]?.focus();
  event.preventDefault();
}
