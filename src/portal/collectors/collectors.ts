import { ApiError } from '#shared/api-error.ts';
import type { Collector } from './collector.ts';
import { kev } from './services/kev.ts';
import { lookAlikes } from './services/look-alikes.ts';

/** In the order in which they start: first those that are small and raise alerts. */
export const COLLECTORS: Collector[] = [kev, lookAlikes];

export function collectorNamed(name: string): Collector {
  const collector = COLLECTORS.find((each) => each.name === name);
  if (collector) return collector;
  const names = COLLECTORS.map((each) => each.name).join(', ');
  throw new ApiError('NotFound', `There is no collector "${name}". The collectors are ${names}.`);
}
