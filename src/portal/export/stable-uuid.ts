import { createHash } from 'node:crypto';
import { v4 as uuidFrom } from 'uuid';

/** The same for every export of the same thing, so that a recipient updates and never repeats it. */
export function stableUuid(...seed: unknown[]): string {
  return uuidFrom({ random: createHash('sha256').update(JSON.stringify(seed)).digest() });
}
