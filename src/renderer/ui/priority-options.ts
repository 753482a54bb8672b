import { PRIORITIES } from '#shared/priority.ts';
import { asLabel } from './formats.ts';

/** For a select or a menu, the most severe first. */
export const PRIORITY_OPTIONS = PRIORITIES.toReversed().map((value) => ({
  value,
  label: asLabel(value),
}));
