interface Sized {
  width: number;
  grows?: number;
}

/**
 * Shares the spare room among the columns that fit whole, so that the edge of a narrow grid never
 * cuts through one. The rest keep their widths, and are scrolled to.
 */
export function columnWidths(columns: Sized[], available: number): number[] {
  const fitting = columns.filter((_, index) => widthOf(columns.slice(0, index + 1)) <= available);
  const shares = fitting.reduce((total, { grows = 0 }) => total + grows, 0);
  const perShare = (available - widthOf(fitting)) / (shares || 1);
  return columns.map(({ width, grows = 0 }, index) =>
    index < fitting.length ? Math.floor(width + grows * perShare) : width,
  );
}

function widthOf(columns: Sized[]): number {
  return columns.reduce((total, { width }) => total + width, 0);
}
