import type { Format } from './format.ts';
import { indicatorList } from './indicators/indicator-list.ts';
import { indicatorTable } from './indicators/indicator-table.ts';
import { writeUp } from './indicators/write-up.ts';
import { rangeList, warningList } from './network-lists.ts';

/** From the strictest to the loosest, and after every other format: any text can hold a hash. */
export const INDICATOR_FORMATS: Format[] = [
  warningList,
  rangeList,
  indicatorTable,
  indicatorList,
  writeUp,
];
