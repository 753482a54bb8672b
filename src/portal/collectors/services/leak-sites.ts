import { z } from 'zod';
import { totalCounts } from '#shared/api/tasks.ts';
import { HOUR_MS } from '#shared/durations.ts';
import { unique } from '#shared/words.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import { below } from '../http/addresses.ts';
import { hasStatus } from '../http/download-error.ts';
import { isEmptyList } from '../http/json-reply.ts';
import type { Run } from '../run.ts';
import { addressSetting, numberSetting } from '../settings.ts';

const VICTIM_FORMATS = ['ransomware.live victims', 'ransomwatch posts'];
/** The newest hundred victims are all that a poll gives, and a busy day has more. */
const LONGEST_SAFE_GAP_MS = 6 * HOUR_MS;
const GROUPS_EVERY_MS = 24 * HOUR_MS;
/** The service allows one request a minute to each endpoint. */
const GAP_MS = 61_000;

/** Months are counted from the year 0, so that they can be subtracted. */
const cursorSchema = z.object({
  polledAt: z.number(),
  earliestMonth: z.int(),
  owedMonths: z.array(z.int()),
});
type Cursor = z.infer<typeof cursorSchema>;

export const leakSites = defineCollector({
  name: 'leak-sites',
  title: 'Ransomware leak sites',
  brings: 'Victims that ransomware groups have named, as ransomware.live records them.',
  sends: 'Requests for the latest victims, past months and the groups. No leak site is visited.',
  terms: 'Free for non-commercial use. Check the terms of ransomware.live before using it at work.',
  isPublic: true,
  intervalMinutes: HOURLY,
  shortestMinutes: 15,
  settings: z.object({
    api: addressSetting({ label: 'API' }, 'https://api.ransomware.live/v2'),
    groups: addressSetting({ label: 'List of groups' }, 'https://data.ransomware.live/groups.json'),
    months: numberSetting(
      { label: 'Months of history', help: 'Each takes a minute, at the rate that the API allows.' },
      { initial: 6, least: 0, most: 72 },
    ),
  }),
  async collect(run, { api, groups, months }) {
    const cursor = await pollVictims(run, api, months);
    await run.attempt(() => collectGroups(run, groups));
    await run.attempt(() => collectOwedMonths(run, api, cursor));
  },
});

async function pollVictims(run: Run, api: string, months: number): Promise<Cursor> {
  const now = Date.now();
  const last = run.mark(api, cursorSchema);
  await run.report('The latest victims', 0);
  await run.collectFile(below(api, 'recentvictims'), VICTIM_FORMATS);

  const thisMonth = monthOf(now);
  const reached = last?.earliestMonth ?? thisMonth + 1;
  const earliestMonth = Math.min(reached, thisMonth + 1 - months);
  const { added, updated, unchanged } = totalCounts(run.result.files);
  const hasNoOverlap = added > 0 && updated + unchanged === 0;
  const hasGap = last && (hasNoOverlap || now - last.polledAt > LONGEST_SAFE_GAP_MS);
  const owedMonths = unique([
    ...(hasGap ? monthsBack(thisMonth, monthOf(last.polledAt)) : []),
    ...(last?.owedMonths ?? []),
    ...monthsBack(reached - 1, earliestMonth),
  ]);
  const cursor = { polledAt: now, earliestMonth, owedMonths };
  await run.saveMarks({ key: api, value: cursor });
  return cursor;
}

async function collectGroups(run: Run, address: string): Promise<void> {
  const key = `read at ${address}`;
  if (Date.now() - (run.mark(key, z.number()) ?? 0) < GROUPS_EVERY_MS) return;
  await run.collectFile(new URL(address), ['Leak-site group list']);
  await run.saveMarks({ key, value: Date.now() });
}

async function collectOwedMonths(run: Run, api: string, cursor: Cursor): Promise<void> {
  const { owedMonths } = cursor;
  for (const [index, month] of owedMonths.entries()) {
    const path = `${Math.floor(month / 12)}/${String((month % 12) + 1).padStart(2, '0')}`;
    await run.report(`Victims of ${path}`, (index + 1) / (owedMonths.length + 1));
    const bytes = await victimsAt(run, below(api, `victims/${path}`), index > 0 ? GAP_MS : 0);
    if (bytes) await run.store({ name: `Victims of ${path}`, bytes, formats: VICTIM_FORMATS });
    await run.saveMarks({
      key: api,
      value: { ...cursor, owedMonths: owedMonths.slice(index + 1) },
    });
  }
}

async function victimsAt(run: Run, url: URL, gapMs: number): Promise<Uint8Array | undefined> {
  try {
    const { bytes } = await run.http.get(url, { gapMs });
    return isEmptyList(bytes) ? undefined : bytes;
  } catch (error) {
    if (hasStatus(error, 404)) return undefined;
    throw error;
  }
}

function monthOf(time: number): number {
  const date = new Date(time);
  return date.getUTCFullYear() * 12 + date.getUTCMonth();
}

function monthsBack(newest: number, oldest: number): number[] {
  return Array.from({ length: Math.max(0, newest - oldest + 1) }, (_, back) => newest - back);
}
