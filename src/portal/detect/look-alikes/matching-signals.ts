import type { Brand } from '#shared/api/profile.ts';
import type { Signal } from '#shared/api/signals.ts';
import { scorerFor, type LookAlike, type Scorer } from '../../brand/score-hosts.ts';
import { LEAK_SITE_CLAIMS } from '../../ingest/victim-tallies.ts';
import type { Database } from '../../store/database.ts';
import { digestOf } from '../../store/digest.ts';
import { serveSignals } from '../../store/signals/list-signals.ts';
import { signalConditionOf } from '../../store/signals/signal-filter.ts';
import type { Stores } from '../../store/signals/signal-store.ts';

const NAMES_PER_PAGE = 2000;
/** A page's matches are written in one transaction, which must stay short. */
const MATCHES_PER_PAGE = 50;
const REMEMBERED_SCANS = 16;
/** The host of a claim or a breach is its victim's, and a leaked login's is one that was used. */
const SIGHTINGS = `NOT ${LEAK_SITE_CLAIMS} AND NOT category:(breach OR credential)`;

interface Sought {
  brands: Brand[];
  /** Other brands, whose domains are never look-alikes. */
  family?: Brand[];
}

/** The sequence numbers of the signals that hold a look-alike, up to some number. */
interface Scan {
  found: number[];
  through: number;
}

export interface MatchPage {
  matches: { signal: Signal; lookAlikes: LookAlike[] }[];
  sequence: number;
}

/**
 * Any change to a profile, and each preview of one, reads the signals from the start. A rewritten
 * signal gets a new number, so what a scan found for the same brands stays true.
 */
const scansByDatabase = new WeakMap<Database, Map<string, Scan>>();

/** Scores the host names of the signals after a sequence number, and reads only those that match. */
export async function* matchingSignals(
  stores: Stores,
  sought: Sought,
  start: number,
): AsyncGenerator<MatchPage> {
  const scorer = scorerFor(sought.brands, sought.family);
  const where = signalConditionOf(stores, SIGHTINGS);
  const scan = rememberedScan(stores, sought);
  let part = await nextPart(stores, scorer, scan, start);
  while (part) {
    const page = part.found.slice(0, MATCHES_PER_PAGE);
    const matches = [];
    for (const at of page) {
      const found = serveSignals(stores, await stores.signals.readAt(stores.principal, where, at));
      matches.push(...found.map((signal) => withLookAlikes(signal, scorer)));
    }
    const rest = part.found.slice(page.length);
    const sequence = rest[0] === undefined ? part.through : rest[0] - 1;
    yield { matches, sequence };
    part =
      rest.length > 0 ? { ...part, found: rest } : await nextPart(stores, scorer, scan, sequence);
  }
}

function withLookAlikes(signal: Signal, scorer: Scorer): MatchPage['matches'][number] {
  return { signal, lookAlikes: signal.attributes.hostname.flatMap((host) => scorer(host)) };
}

function rememberedScan({ db, principal }: Stores, sought: Sought): Scan {
  const scans = scansByDatabase.get(db) ?? new Map<string, Scan>();
  const key = digestOf([principal.clientIds, sought]);
  const scan = scans.get(key) ?? { found: [], through: 0 };
  const others = [...scans].filter(([each]) => each !== key).slice(1 - REMEMBERED_SCANS);
  scansByDatabase.set(db, new Map([...others, [key, scan]]));
  return scan;
}

async function nextPart(
  { principal, signals }: Stores,
  scorer: Scorer,
  scan: Scan,
  sequence: number,
): Promise<Scan | undefined> {
  if (sequence < scan.through) return { ...scan, found: scan.found.filter((at) => at > sequence) };
  const named = await signals.hostNamesAfter(principal, { sequence, length: NAMES_PER_PAGE });
  const through = named.at(-1)?.sequence;
  if (through === undefined) return undefined;
  const found = named
    .filter(({ hosts }) => hosts.some((host) => scorer(host).length > 0))
    .map((each) => each.sequence);
  if (scan.through === sequence) {
    scan.found.push(...found);
    scan.through = through;
  }
  return { found, through };
}
