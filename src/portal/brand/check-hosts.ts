import { setImmediate as nextTurn } from 'node:timers/promises';
import type { BrandMatch } from '#shared/api/brand.ts';
import type { Brand } from '#shared/api/profile.ts';
import { unique } from '#shared/words.ts';
import { scorerFor } from './score-hosts.ts';

/** This runs on the request thread, so other requests get a turn after so many hosts. */
const HOSTS_PER_TURN = 1000;

export async function checkHosts(brands: Brand[], hosts: string[]): Promise<BrandMatch[]> {
  const lookAlikesOf = scorerFor(brands);
  const matches: BrandMatch[] = [];
  for (const [at, host] of unique(hosts).entries()) {
    for (const { brand, score, reasons } of lookAlikesOf(host)) {
      matches.push({ host, brand, score, reasons });
    }
    if (at % HOSTS_PER_TURN === 0) await nextTurn();
  }
  return matches;
}
