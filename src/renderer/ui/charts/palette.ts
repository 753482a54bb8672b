import { Colors } from '@blueprintjs/core';
import { useSyncExternalStore } from 'react';

/** ECharts blends colours itself, so it needs values where the rest of the app has variables. */
export interface Palette {
  text: string;
  muted: string;
  line: string;
  surface: string;
  /** For marks past the end of `series`. */
  rest: string;
  series: string[];
  /** From few to many. */
  scale: [string, string];
}

/** Brighter than the `--priority-*` colours of text, which are hard to tell apart as areas. */
const PRIORITY_FILLS = new Map([
  ['critical', '#e5408c'],
  ['high', '#f79a4d'],
  ['medium', '#ecd04f'],
  ['low', Colors.GREEN4],
]);

// Pink, orange, yellow and green mean severity, so the series keep to other hues.
const LIGHT: Palette = {
  text: Colors.DARK_GRAY1,
  muted: Colors.GRAY1,
  line: Colors.LIGHT_GRAY2,
  surface: Colors.WHITE,
  rest: Colors.GRAY5,
  series: [Colors.BLUE3, Colors.TURQUOISE4, Colors.VIOLET3, Colors.SEPIA4, Colors.DARK_GRAY5],
  scale: ['#b9d5fb', Colors.BLUE1],
};

const DARK: Palette = {
  text: Colors.LIGHT_GRAY5,
  muted: Colors.GRAY4,
  line: Colors.DARK_GRAY4,
  surface: Colors.DARK_GRAY1,
  rest: Colors.GRAY1,
  series: [Colors.BLUE4, Colors.TURQUOISE5, Colors.VIOLET4, Colors.SEPIA5, Colors.LIGHT_GRAY2],
  scale: [Colors.BLUE2, '#cfe3ff'],
};

const DARK_SCHEME = '(prefers-color-scheme: dark)';
const darkScheme = matchMedia(DARK_SCHEME);

function onThemeChange(listener: () => void): () => void {
  darkScheme.addEventListener('change', listener);
  return () => darkScheme.removeEventListener('change', listener);
}

export function usePalette(): Palette {
  // Chromium sends no change event for a list whose `matches` was read since the change.
  const isDark = useSyncExternalStore(onThemeChange, () => matchMedia(DARK_SCHEME).matches);
  return isDark ? DARK : LIGHT;
}

/** A mark keyed by a priority has that priority's colour. Others take theirs by position. */
export function colourOf(palette: Palette, key: string, index: number): string {
  return PRIORITY_FILLS.get(key) ?? palette.series[index] ?? palette.rest;
}
