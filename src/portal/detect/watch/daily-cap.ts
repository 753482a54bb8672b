import { DAILY_CAP } from '#shared/api/watch-rules.ts';
import { alerts } from '../../collections/tickets.ts';
import { findByIdentity } from '../../store/records.ts';
import type { View } from '../../store/scope.ts';
import { sql, type Sql } from '../../store/sql.ts';
import { identityOf, type Finding } from '../rule.ts';
import { WATCH_CATEGORY, type Watch } from './watch-findings.ts';

/** Where a watch rule's alerts are. The built-in ones share a rule, and differ by subcategory. */
export interface Capped extends Watch {
  rule: string;
  isBuiltIn: boolean;
  /** A changed rule starts its day again. */
  updated_at?: string;
}

/** Keeps one watch rule from flooding the queue, for the length of one scan. */
export class DailyCap {
  readonly #view: View;
  readonly #watch: Capped;
  readonly #room: number;
  readonly #admitted = new Set<string>();
  #hasNotice: boolean;

  constructor(view: View, watch: Capped) {
    this.#view = view;
    this.#watch = watch;
    const since = [today(), watch.updated_at ?? ''].toSorted().at(-1) ?? '';
    const isWaiting = sql`status <> 'resolved' AND data ->> 'created_at' >= ${since}`;
    this.#room = DAILY_CAP - countAlerts(view, watch, isWaiting);
    this.#hasNotice = isCappedToday(view, watch);
  }

  /** Whether a finding may go on to be an alert. One that would raise none takes no room. */
  admits(finding: Finding, since: string | null): boolean {
    if (finding.content.published_at < (since ?? '')) return true;
    if (hasAlert(this.#view, this.#watch.rule, finding.key)) return true;
    if (this.#admitted.size < this.#room) this.#admitted.add(finding.key);
    return this.#admitted.has(finding.key);
  }

  /** The one alert of the day which says that matches were left out. */
  notice(): Finding[] {
    if (this.#hasNotice) return [];
    this.#hasNotice = true;
    const { name, subcategory, priority } = this.#watch;
    const content: Finding['content'] = {
      name: `The watch rule "${name}" matches too much`,
      description:
        'Its other matches raised no alert. To see them or to narrow the rule, open Watch rules in Settings.',
      category: WATCH_CATEGORY,
      subcategory,
      priority,
      reasons: [`A watch rule adds at most ${DAILY_CAP} unresolved alerts a day.`],
      evidence: [],
      published_at: new Date().toISOString(),
    };
    return [{ key: noticeKey(this.#watch), content, entityIds: [] }];
  }
}

export function isCappedToday(view: View, watch: Capped): boolean {
  return hasAlert(view, watch.rule, noticeKey(watch));
}

/** Counts a rule's alerts, its notices aside. */
export function countAlerts(
  { db, principal }: View,
  watch: Capped,
  where: Sql = sql`TRUE`,
): number {
  // An identity starts with its rule and a colon, and the semicolon is the next character.
  const isOfRule = sql`identity > ${`${watch.rule}:`} AND identity < ${`${watch.rule};`}`;
  const isOfWatch = watch.isBuiltIn
    ? sql`data ->> 'subcategory' = ${watch.subcategory}`
    : sql`TRUE`;
  return db.one<{ count: number }>(sql`
    SELECT count(*) AS count FROM records
    WHERE ${isOfRule} AND +collection = ${alerts.name} AND owner = ${principal.clientId} AND listed
      AND data ->> 'signal_id' IS NOT NULL AND ${isOfWatch} AND ${where}`).count;
}

export function hasAlert({ db, principal }: View, rule: string, key: string): boolean {
  const ownAlerts = { collection: alerts.name, owner: principal.clientId };
  return findByIdentity(db, ownAlerts, identityOf({ id: rule }, { key })) !== undefined;
}

function noticeKey({ id, updated_at: version = '' }: Capped): string {
  return ['capped', id, today(), version].join('/');
}

function today(): string {
  return new Date().toISOString().slice(0, 10);
}
