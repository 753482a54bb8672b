import { z } from 'zod';
import { MEGABYTE } from '#shared/limits.ts';
import { unique } from '#shared/words.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import { hasStatus } from '../http/download-error.ts';
import type { Run } from '../run.ts';
import { addressesSetting, needs, secretSetting, textSetting } from '../settings.ts';
import { cursorSchema, TaxiiCollection, type Cursor } from './taxii-collection.ts';

/** Pages are stored together, because a report and its indicators can be on different ones. */
const BATCH = { objects: 20_000, bytes: 32 * MEGABYTE };
const COLLECTION_PATH = /\/collections\/[^/]+(?:\/objects)?\/?$/;

const settingsSchema = z.object({
  collections: addressesSetting({
    label: 'Collections',
    help: 'Such as https://taxii.example/api1/collections/ID/. Filters may follow a "?".',
  }),
  username: textSetting({ label: 'Username' }),
  password: secretSetting({ label: 'Password' }),
  token: secretSetting({ label: 'Bearer token', help: 'Instead of a username and password.' }),
});
type Settings = z.infer<typeof settingsSchema>;

export const taxii = defineCollector({
  name: 'taxii',
  title: 'TAXII 2.1',
  brings: 'STIX objects from collections that you choose.',
  sends:
    'Your sign-in, the time of the last object received, and the ids of objects that it cites.',
  terms: "The server's own. TLP markings are kept.",
  intervalMinutes: HOURLY,
  shortestMinutes: 5,
  settings: settingsSchema,
  problemWith,
  collect: (run, settings) =>
    run.each(
      settings.collections,
      (address) => new URL(address).host,
      (address) => poll(run, new TaxiiCollection(run.http, address, credentialsOf(settings))),
    ),
});

function problemWith(settings: Settings): string | undefined {
  const urls = settings.collections.map((address) => new URL(address));
  if (urls.some(({ pathname }) => !COLLECTION_PATH.test(pathname))) {
    return "A collection's address ends in /collections/ID/. The server lists its ids at /collections/.";
  }
  if (credentialsOf(settings) && unique(urls.map(({ origin }) => origin)).length > 1) {
    return 'A sign-in is for one server, and these collections are on several.';
  }
  return needs(urls, 'the address of a collection');
}

function credentialsOf({
  username,
  password,
  token,
}: Settings): Record<string, string> | undefined {
  if (token) return { Authorization: `Bearer ${token}` };
  if (!username && !password) return undefined;
  return { Authorization: `Basic ${Buffer.from(`${username}:${password}`).toString('base64')}` };
}

async function poll(run: Run, collection: TaxiiCollection): Promise<void> {
  const saved = run.mark(collection.address, cursorSchema) ?? {};
  try {
    await collectFrom(run, collection, saved);
  } catch (error) {
    // A server forgets its `next` values, and then the same query starts again.
    if (!saved.next || !hasStatus(error, 400, 404, 410)) throw error;
    await collectFrom(run, collection, { addedAfter: saved.addedAfter });
  }
}

async function collectFrom(run: Run, collection: TaxiiCollection, start: Cursor): Promise<void> {
  let batch: unknown[] = [];
  let size = 0;
  for await (const page of collection.pages(start)) {
    batch = batch.concat(page.objects);
    size += page.size;
    if (!page.isLast && batch.length < BATCH.objects && size < BATCH.bytes) continue;
    if (batch.length > 0) {
      const objects = batch.concat(await collection.citedBy(batch));
      const bytes = Buffer.from(JSON.stringify({ type: 'bundle', objects }));
      await run.store({ name: collection.host, bytes, formats: ['MITRE ATT&CK', 'STIX 2'] });
    }
    await run.saveMarks({ key: collection.address, value: page.cursor });
    batch = [];
    size = 0;
  }
}
