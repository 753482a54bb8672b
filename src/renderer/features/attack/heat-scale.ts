/** The counts that share one shade. */
export interface Band {
  from: number;
  to: number;
  /** From 1, the faintest, to 4. */
  shade: number;
}

const SHADES = 4;

/** Bands widen as they rise, because a few techniques have many times the count of the rest. */
export function bandsUpTo(most: number): Band[] {
  const bands: Band[] = [];
  for (let shade = 1, from = 1; shade <= SHADES && from <= most; shade++) {
    const to = Math.max(from, Math.round(most ** (shade / SHADES)));
    bands.push({ from, to, shade });
    from = to + 1;
  }
  return bands;
}

export function shadeOf(bands: Band[], count: number): number | undefined {
  return bands.find(({ from, to }) => count >= from && count <= to)?.shade;
}
