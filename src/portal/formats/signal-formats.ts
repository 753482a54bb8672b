import type { Format } from './format.ts';

export const SIGNAL_FORMATS: Format[] = [];
