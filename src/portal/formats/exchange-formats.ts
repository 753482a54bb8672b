import type { Format } from './format.ts';

export const EXCHANGE_FORMATS: Format[] = [];
