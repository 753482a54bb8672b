import type { Signal } from '#shared/api/signals.ts';
import { DAILY_CAP } from '#shared/api/watch-rules.ts';
import { findMatches, soughtIn } from '#shared/search/matches.ts';
import { visibleOwners } from '../../store/scope.ts';
import { newestSignals, serveSignals } from '../../store/signals/list-signals.ts';
import { signalConditionOf } from '../../store/signals/signal-filter.ts';
import type { Stores } from '../../store/signals/signal-store.ts';
import type { SignalCondition } from '../../store/query/condition.ts';
import type { WrittenRule } from '../../store/watch-rules.ts';
import { passageOf, proseOf } from '../posts.ts';
import type { Batch, Finding, Rule } from '../rule.ts';
import { DailyCap, type Capped } from './daily-cap.ts';
import { watchFinding } from './watch-findings.ts';

const BATCH_LENGTH = 200;
/** How much of a long text is searched for the passage to quote. */
const SEARCHED_LENGTH = 50_000;

interface Scan {
  stores: Stores;
  where: SignalCondition;
  cap: DailyCap;
  findingOf: (signal: Signal) => Finding;
  /** The last signal that was stored when the scan began. */
  end: number;
}

export function ruleIdOf({ id }: { id: string }): string {
  return `watch-${id}`;
}

export function writtenAsCapped(written: WrittenRule): Capped {
  return { ...written, rule: ruleIdOf(written), isBuiltIn: false };
}

/** An analyst's filter, which the signal store answers for each new batch. */
export function ruleFrom(written: WrittenRule): Rule {
  const { name, filter, subcategory, priority } = written;
  const quote = quoter(filter);
  const reason = `It matches the watch rule "${name}".`;
  return {
    id: ruleIdOf(written),
    basisIn: () => [name, filter, subcategory, priority],
    async *scan(stores, { profile }, start) {
      const scan: Scan = {
        stores,
        where: recentMatches(stores, filter, profile.alerts_since),
        cap: new DailyCap(stores, writtenAsCapped(written)),
        findingOf: (signal) => watchFinding(written, signal, { passage: quote(signal), reason }),
        end: await lastSequence(stores),
      };
      if (scan.end <= start) return;
      if (start === 0) yield await lookBack(scan);
      else yield* readOn(scan, start);
    },
  };
}

/** Returns a function that quotes a signal where it first has one of a filter's words. */
export function quoter(filter: string): (signal: Signal) => string {
  const sought = soughtIn(filter);
  return (signal) => {
    const text = proseOf(signal);
    return passageOf(text, findMatches(text.slice(0, SEARCHED_LENGTH), sought).slice(0, 1));
  };
}

export function recentMatches(
  stores: Stores,
  filter: string,
  since: string | null,
): SignalCondition {
  const filters = [filter, since ? `timestamp:[${since} TO *]` : ''];
  return { kind: 'and', of: filters.map((each) => signalConditionOf(stores, each)) };
}

export async function newestMatches(
  stores: Stores,
  where: SignalCondition,
  length: number,
): Promise<Signal[]> {
  return serveSignals(stores, (await newestSignals(stores, where, length)).signals);
}

async function lastSequence({ signals, principal }: Stores): Promise<number> {
  const owners = visibleOwners(principal);
  return Math.max(...(await Promise.all(owners.map((owner) => signals.latestSequence(owner)))));
}

/** Of what is already stored, a new or changed rule raises only the newest matches. */
async function lookBack({ stores, where, cap, findingOf, end }: Scan): Promise<Batch> {
  const newest = await newestMatches(stores, where, DAILY_CAP + 1);
  const findings = newest
    .slice(0, DAILY_CAP)
    .map(findingOf)
    .filter((finding) => cap.admits(finding, null));
  const notice = findings.length < newest.length ? cap.notice() : [];
  return { findings: [...findings, ...notice], sequence: end };
}

/** Past the cap nothing is read or written, so a rule that matches everything costs little. */
async function* readOn(scan: Scan, start: number): AsyncGenerator<Batch> {
  const { stores, where, cap, findingOf, end } = scan;
  let sequence = start;
  while (sequence < end) {
    const page = { sequence, length: BATCH_LENGTH };
    const found = await stores.signals.readAfter(stores.principal, where, page);
    const matches = serveSignals(stores, found).map(findingOf);
    const findings = matches.filter((finding) => cap.admits(finding, null));
    const isCapped = findings.length < matches.length;
    const last = found.at(-1)?.sequence ?? end;
    sequence = isCapped || found.length < BATCH_LENGTH ? Math.max(last, end) : last;
    yield { findings: isCapped ? [...findings, ...cap.notice()] : findings, sequence };
  }
}
