import type { Clock } from '#shared/ipc.ts';
import { UTC } from '#shared/time-zone.ts';

let zone = UTC;

/** The one zone that this window's filters, charts and dates use. It is set before anything renders. */
export function timeZone(): string {
  return zone;
}

export function chooseTimeZone(clock: Clock): void {
  zone = clock === 'utc' ? UTC : Intl.DateTimeFormat().resolvedOptions().timeZone;
}
