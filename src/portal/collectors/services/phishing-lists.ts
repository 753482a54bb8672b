import { z } from 'zod';
import type { Brand } from '#shared/api/profile.ts';
import { countOf } from '#shared/words.ts';
import { FileError } from '../../formats/format.ts';
import { digestOf } from '../../store/digest.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import { NO_BRANDS, type Run } from '../run.ts';
import { addressesSetting, needs } from '../settings.ts';
import { readListings, signalLineOf } from './phishing-listings.ts';

export const phishingLists = defineCollector({
  name: 'phishing',
  title: 'Phishing lists',
  brings: 'Known phishing hosts that imitate one of your brands.',
  sends: 'A request for each whole list. Your brands are matched here, and no host is visited.',
  terms: "Each list's own. Phishing.Database is under the MIT licence.",
  isPublic: true,
  followsProfiles: true,
  intervalMinutes: 6 * HOURLY,
  shortestMinutes: 15,
  settings: z.object({
    lists: addressesSetting(
      { label: 'Lists', help: 'Each has one host or URL a line, or is CSV.' },
      [
        'https://raw.githubusercontent.com/Phishing-Database/Phishing.Database/master/phishing-domains-ACTIVE.txt',
      ],
    ),
  }),
  problemWith: ({ lists }) => needs(lists, 'the address of a list'),
  async collect(run, { lists }) {
    const clients = run.brandsByClient();
    if (clients.length === 0) run.note = NO_BRANDS;
    await run.each(
      clients.length > 0 ? lists.map((list) => new URL(list)) : [],
      ({ host }) => host,
      (url) => collectList(run, url, clients),
    );
  },
});

/** A list can have half a million hosts, so only a client's look-alikes are kept, as its own. */
async function collectList(
  run: Run,
  url: URL,
  clients: { clientId: number; brands: Brand[] }[],
): Promise<void> {
  const file = await run.downloadChanged(url, { key: `${digestOf(clients)} in ${url.href}` });
  if (!file) return;
  const listings = await readListings(file.bytes, run.signal).catch((error: unknown) => {
    throw error instanceof FileError ? new Error(`${file.name} ${error.message}.`) : error;
  });
  if (listings.size === 0) throw new Error(`${file.name} lists no hosts or URLs.`);

  const { checkHosts } = await import('../../brand/check-hosts.ts');
  for (const { clientId, brands } of clients) {
    const matches = await checkHosts(brands, [...listings.keys()]);
    const lines = matches.map(({ host }) => signalLineOf(host, listings.get(host) ?? '', url));
    if (lines.length === 0) continue;
    const bytes = Buffer.from(lines.join('\n'));
    await run.storeFor(clientId, { name: file.name, bytes, formats: ['Signals (JSON Lines)'] });
  }
  run.note = `Checked ${countOf(listings.size, 'listing')} from ${url.host}.`;
  await run.saveMarks(file.mark);
}
