import type { Format } from './format.ts';
import { rangeList, warningList } from './network-lists.ts';

export const INDICATOR_FORMATS: Format[] = [warningList, rangeList];
