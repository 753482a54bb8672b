import type { Format } from './format.ts';

export const INDICATOR_FORMATS: Format[] = [];
