import type { KeyboardEvent } from 'react';

const STEP_BY_KEY: Record<string, number> = { ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 };

/** How many rows a key moves in a list, if it is one that moves. */
export function stepOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): number | undefined {
  return ctrlKey || metaKey || altKey ? undefined : STEP_BY_KEY[key];
}
