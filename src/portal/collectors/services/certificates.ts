import { z } from 'zod';
import { unique } from '#shared/words.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import type { DownloadOptions } from '../http/downloader.ts';
import { isEmptyList } from '../http/json-reply.ts';
import { NO_BRANDS, type Run } from '../run.ts';
import { addressSetting } from '../settings.ts';

/** The service allows about five searches a minute, and is slow to answer. */
const ASKING: DownloadOptions = { gapMs: 13_000, patienceMs: 120_000 };
/** A shorter word is in more certificates than the service will list. */
const SEARCHABLE = /^[a-z\d]{4,}$/;
const SEARCHED = 'searched in this round';

interface Search {
  clientId: number;
  word: string;
}

export const certificates = defineCollector({
  name: 'crt-sh',
  title: 'Certificate search',
  brings: 'Certificates whose host names hold one of your brands, from crt.sh.',
  sends: "Your brands' keywords, and the main word of each of their domains.",
  terms: 'Public Certificate Transparency logs. Sectigo runs crt.sh free, with no guarantee.',
  isPublic: true,
  followsProfiles: true,
  intervalMinutes: 6 * HOURLY,
  shortestMinutes: HOURLY,
  settings: z.object({ address: addressSetting({ label: 'Address' }, 'https://crt.sh/') }),
  async collect(run, { address }) {
    const searches = await searchesOf(run);
    if (searches.length === 0) run.note = NO_BRANDS;
    const searched = run.mark(SEARCHED, z.array(z.string())) ?? [];
    const owed = searches.filter((each) => !searched.includes(keyOf(each, address)));
    // Every user sees a run's steps, and a keyword is its client's own business.
    await run
      .each(
        owed,
        () => 'Searching for brands',
        async (each) => {
          await search(run, address, each);
          searched.push(keyOf(each, address));
          await run.saveMarks({ key: SEARCHED, value: searched });
        },
      )
      .finally(() => run.signal.aborted || run.saveMarks({ key: SEARCHED, value: [] }));
  },
});

async function searchesOf(run: Run): Promise<Search[]> {
  const { keywordsOf } = await import('../../brand/keywords.ts');
  return run.brandsByClient().flatMap(({ clientId, brands }) => {
    const keywords = brands.flatMap(keywordsOf).filter(({ isWholeNameOnly }) => !isWholeNameOnly);
    const words = unique(keywords.map(({ text }) => text)).filter((word) => SEARCHABLE.test(word));
    return words.map((word) => ({ clientId, word }));
  });
}

function keyOf({ clientId, word }: Search, address: string): string {
  return `${word} for client ${clientId} at ${address}`;
}

async function search(run: Run, address: string, each: Search): Promise<void> {
  const url = new URL(address);
  const query = { q: each.word, output: 'json', exclude: 'expired', deduplicate: 'Y' };
  url.search = new URLSearchParams(query).toString();
  const file = await run.downloadChanged(url, { ...ASKING, key: keyOf(each, address) });
  if (!file || isEmptyList(file.bytes)) return;
  await run.storeFor(each.clientId, { ...file, formats: ['crt.sh certificates'] });
}
