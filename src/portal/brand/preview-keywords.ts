import { setImmediate as nextTurn } from 'node:timers/promises';
import type { KeywordPreview } from '#shared/api/brand.ts';
import type { Brand } from '#shared/api/profile.ts';
import { matchingSignals } from '../detect/look-alikes/matching-signals.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { keywordsOf } from './keywords.ts';
import type { LookAlike } from './score-hosts.ts';

const EXAMPLES = 20;

/** What each keyword of one brand matches among the stored hosts. */
export async function previewKeywords(
  stores: Stores,
  { brand, brands }: { brand: Brand; brands: Brand[] },
  signal: AbortSignal,
): Promise<KeywordPreview[]> {
  const byHost = new Map<string, LookAlike>();
  for await (const { matches } of matchingSignals(stores, { brands: [brand], family: brands }, 0)) {
    for (const lookAlike of matches.flatMap(({ lookAlikes }) => lookAlikes)) {
      byHost.set(lookAlike.host.ascii, lookAlike);
    }
    await nextTurn(undefined, { signal });
  }

  // The weakest matches are the ones that show whether a keyword is too broad.
  const weakestFirst = [...byHost.values()].toSorted((first, second) => first.score - second.score);
  return keywordsOf(brand).map(({ typed }) => {
    const matched = weakestFirst.filter(({ keywords }) => keywords.includes(typed));
    const examples = matched.slice(0, EXAMPLES).map(({ host, score, reasons }) => {
      return { host: host.ascii, brand: brand.name, score, reasons };
    });
    return { keyword: typed, hosts: matched.length, examples };
  });
}
