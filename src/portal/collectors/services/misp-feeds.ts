import { z } from 'zod';
import { MEGABYTE } from '#shared/limits.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import { below } from '../http/addresses.ts';
import { DownloadError } from '../http/download-error.ts';
import { parseReply } from '../http/json-reply.ts';
import type { CollectedFile, Run } from '../run.ts';
import { addressesSetting, needs, numberSetting } from '../settings.ts';

const BATCH = { events: 25, bytes: 32 * MEGABYTE };

/** An id becomes part of an address, so nothing but a UUID is taken. */
const manifestSchema = z.record(z.guid(), z.object({ timestamp: z.coerce.number().catch(0) }));

interface ListedEvent {
  id: string;
  url: URL;
  timestamp: number;
}

export const mispFeeds = defineCollector({
  name: 'misp-feeds',
  title: 'MISP feeds',
  brings: 'Threat reports with their indicators.',
  sends: "A request for each feed's manifest, and for each new or changed event.",
  terms: "Each feed's own. CIRCL's events carry a TLP marking, and Infoblox's are CC BY 4.0.",
  isPublic: true,
  intervalMinutes: 6 * HOURLY,
  shortestMinutes: 15,
  settings: z.object({
    feeds: addressesSetting({ label: 'Feeds', help: 'The folder that holds manifest.json.' }, [
      'https://www.circl.lu/doc/misp/feed-osint',
      'https://raw.githubusercontent.com/infobloxopen/threat-intelligence/main/indicators/misp',
    ]),
    events: numberSetting(
      { label: 'Newest events to take from each feed' },
      { initial: 100, least: 1, most: 100_000 },
    ),
  }),
  problemWith: ({ feeds }) => needs(feeds, 'the address of a feed'),
  collect: (run, { feeds, events }) =>
    run.each(
      feeds.map((feed) => feed.replace(/\/manifest\.json$/, '')),
      (feed) => new URL(feed).host,
      (feed) => collectFeed(run, feed, events),
    ),
});

async function collectFeed(run: Run, feed: string, most: number): Promise<void> {
  const url = below(feed, 'manifest.json');
  const manifest = await run.downloadChanged(url, { key: `${most} of ${url.href}` });
  if (!manifest) return;
  const owed = Object.entries(parseReply(url, manifest.bytes, manifestSchema))
    .map(([id, { timestamp }]) => ({ id, timestamp, url: below(feed, `${id}.json`) }))
    .toSorted((first, second) => second.timestamp - first.timestamp)
    .slice(0, most)
    .filter((event) => run.mark(event.url.href, z.number()) !== event.timestamp);

  const earlierFailures = run.failures.length;
  await collectEvents(run, owed);
  // Until every event is stored, the manifest must be read again, changed or not.
  if (run.failures.length === earlierFailures) await run.saveMarks(manifest.mark);
}

async function collectEvents(run: Run, events: ListedEvent[]): Promise<void> {
  const batch: CollectedFile[] = [];
  const storeBatch = (): Promise<boolean> => run.attempt(() => run.store(...batch.splice(0)));
  for (const { id, url, timestamp } of events) {
    try {
      const { bytes } = await run.http.get(url);
      const mark = { key: url.href, value: timestamp };
      batch.push({ name: `Event ${id}`, bytes, formats: ['MISP event'], mark });
    } catch (error) {
      // One missing event does not hold up the rest, but a server in trouble is left alone.
      if (!(error instanceof DownloadError) || error.isPassing) {
        await storeBatch();
        throw error;
      }
      run.failures.push(new Error(`Event ${id}: ${error.message}`));
    }
    const size = batch.reduce((total, { bytes }) => total + bytes.length, 0);
    if (batch.length >= BATCH.events || size >= BATCH.bytes) await storeBatch();
  }
  await storeBatch();
}
