import { z } from 'zod';
import { DAY_MS, MINUTE_MS } from '#shared/durations.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import type { DownloadOptions } from '../http/downloader.ts';
import { parseReply } from '../http/json-reply.ts';
import type { Run } from '../run.ts';
import { addressSetting, numberSetting, secretSetting } from '../settings.ts';

/** The API refuses a range of more than 120 days. */
const LONGEST_RANGE_MS = 119 * DAY_MS;
/** Each range starts a little before the last one ended, in case this computer's clock is fast. */
const OVERLAP_MS = 15 * MINUTE_MS;
const PAGE_LENGTH = 2000;
/** NVD asks for six seconds between requests, and answers 403 to whoever is faster. */
const ASKING: DownloadOptions = { gapMs: 6000, throttlesWith: 403, patienceMs: 120_000 };

const pageSchema = z.object({ totalResults: z.int(), vulnerabilities: z.array(z.unknown()) });
const placeSchema = z.object({ query: z.string(), index: z.int(), total: z.int() });
const rangeSchema = z.object({ from: z.number(), to: z.number().nullable() });

interface Service {
  run: Run;
  address: string;
  options: DownloadOptions;
}

export const nvd = defineCollector({
  name: 'nvd',
  title: 'NVD',
  brings: 'CVSS scores and products, for exploited and newly changed vulnerabilities.',
  sends: 'Requests for what changed between two dates, with your API key if you give one.',
  terms:
    'Public domain. This product uses data from the NVD API but is not endorsed or certified by the NVD.',
  isPublic: true,
  intervalMinutes: 2 * HOURLY,
  shortestMinutes: 2 * HOURLY,
  settings: z.object({
    address: addressSetting({ label: 'API' }, 'https://services.nvd.nist.gov/rest/json/cves/2.0'),
    api_key: secretSetting({ label: 'API key', help: 'Optional. NVD throttles a key less.' }),
    days: numberSetting({ label: 'Days of history' }, { initial: 14, least: 1, most: 3650 }),
  }),
  async collect(run, { address, api_key: apiKey, days }) {
    const options = { ...ASKING, credentials: apiKey ? { apiKey } : undefined };
    const service = { run, address, options };
    const exploited = `exploited at ${address}`;
    if (!run.mark(exploited, z.boolean())) {
      await collectQuery(service, 'hasKev', 'Exploited vulnerabilities');
      await run.saveMarks({ key: exploited, value: true });
    }
    await collectChanges(service, days);
  },
});

/** A range is saved before it is read, so that a later run can go on with the same pages. */
async function collectChanges(service: Service, days: number): Promise<void> {
  const { run, address } = service;
  const key = `changes of ${days} days at ${address}`;
  const now = Date.now();
  let range = run.mark(key, rangeSchema) ?? { from: now - days * DAY_MS, to: null };
  while (range.from < now) {
    const from = new Date(range.from - OVERLAP_MS).toISOString();
    const to = range.to ?? Math.min(range.from + LONGEST_RANGE_MS, now);
    await run.saveMarks({ key, value: { ...range, to } });
    const query = `lastModStartDate=${from}&lastModEndDate=${new Date(to).toISOString()}`;
    await collectQuery(service, query, `Changes since ${from.slice(0, 10)}`);
    range = { from: to, to: null };
    await run.saveMarks({ key, value: range });
  }
}

async function collectQuery(service: Service, query: string, label: string): Promise<void> {
  const { run, address, options } = service;
  const key = `place at ${address}`;
  const saved = run.mark(key, placeSchema);
  let place = saved?.query === query ? saved : { query, index: 0, total: 0 };
  do {
    await run.report(label, place.total > 0 ? Math.min(1, place.index / place.total) : 0);
    const url = new URL(address);
    url.search = `${query}&resultsPerPage=${PAGE_LENGTH}&startIndex=${place.index}`;
    const { bytes } = await run.http.get(url, options);
    const { totalResults: total, vulnerabilities } = parseReply(url, bytes, pageSchema);
    if (vulnerabilities.length > 0)
      await run.store({ name: label, bytes, formats: ['NVD API 2.0'] });
    else if (place.index < total) throw new Error(`${url.host} sent an empty page too early.`);

    // A record that changes again leaves the range, and those after it move up past our place.
    const movedUp = place.total - total;
    const index = movedUp > 0 ? place.index - movedUp : place.index + vulnerabilities.length;
    place = { query, index: Math.max(0, index), total };
    await run.saveMarks({ key, value: place });
  } while (place.index < place.total);
}
