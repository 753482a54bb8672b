import type { Format } from './format.ts';

export const CATALOGUE_FORMATS: Format[] = [];
