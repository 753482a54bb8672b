import { accountSchema } from '#shared/api/account.ts';
import { pageOf, prioritySchema, type Page } from '#shared/api/basics.ts';
import { notificationsSchema } from '#shared/api/notifications.ts';
import { alertSchema, type Alert } from '#shared/api/tickets.ts';
import { HOUR_MS } from '#shared/durations.ts';
import { allOf, quoted } from '#shared/filter/write-filter.ts';
import type { Threshold } from '#shared/ipc/windows.ts';
import { hasPermission } from '#shared/permissions.ts';
import { PRIORITIES } from '#shared/priority.ts';
import type { AskPortal } from '../ask-portal.ts';
import { SettledCall } from '../settled-call.ts';
import type { Notice } from './alert-notice.ts';

/** An import raises its alerts in many transactions. Waiting for calm makes them one notice. */
const CALM_MS = 1500;
const LONGEST_WAIT_MS = 30_000;
const LONGEST_TIMER_MS = HOUR_MS;

const alertPageSchema = pageOf(alertSchema);

interface WatcherSetup {
  ask: AskPortal;
  threshold: () => Threshold;
  /** How many alerts are new and not snoozed. */
  onCount: (count: number) => void;
  onNotice: (notice: Notice) => void;
}

/** Counts new alerts and spots severe arrivals. Ids only rise, so no clock has to be right. */
export class AlertWatcher {
  readonly #setup: WatcherSetup;
  readonly #checking = new SettledCall(() => void this.check(), CALM_MS, LONGEST_WAIT_MS);
  #lastCheck = Promise.resolve();
  #wakeTimer: NodeJS.Timeout | undefined;
  /** Replaced when the account may have changed, so that a late reply is seen to be for the old one. */
  #watch: { newestId?: number } | undefined;

  constructor(setup: WatcherSetup) {
    this.#setup = setup;
  }

  /** The alerts that are there now are not news. Counting them waits, so that the queue comes first. */
  start(): Promise<void> {
    const watch = (this.#watch ??= {});
    this.checkSoon();
    return this.#inTurn(async () => {
      watch.newestId ??= await this.#newestId();
    });
  }

  checkSoon(): void {
    if (this.#watch) this.#checking.request();
  }

  check(): Promise<void> {
    return this.#inTurn(() => this.#compare());
  }

  forget(): void {
    if (!this.#watch) return;
    this.#watch = {};
    this.#setup.onCount(0);
  }

  stop(): void {
    this.forget();
    this.#watch = undefined;
    this.#checking.cancel();
    clearTimeout(this.#wakeTimer);
  }

  /** A portal that is down or signed out is asked again after the next change. */
  #inTurn(work: () => Promise<void>): Promise<void> {
    this.#lastCheck = this.#lastCheck.then(work).catch(() => undefined);
    return this.#lastCheck;
  }

  async #newestId(): Promise<number> {
    const { data } = await this.#list({ sort: '-id', length: '1' });
    return data[0]?.id ?? 0;
  }

  async #compare(): Promise<void> {
    const { ask, onCount, onNotice } = this.#setup;
    const watch = this.#watch;
    if (!watch) return;
    const newestId = await this.#newestId();
    const seenId = watch.newestId ?? newestId;
    const notice = newestId > seenId ? await this.#noticeFor(seenId + 1, newestId) : undefined;
    const { counts, wakes_at: wakesAt } = notificationsSchema.parse(await ask('/v0/notifications'));
    if (watch !== this.#watch) return;

    watch.newestId = newestId;
    onCount(counts.alerts ?? 0);
    if (notice) onNotice(notice);
    this.#checkAt(wakesAt);
  }

  async #noticeFor(firstId: number, lastId: number): Promise<Notice | undefined> {
    const threshold = this.#setup.threshold();
    if (threshold === 'off') return undefined;
    const account = accountSchema.parse(await this.#setup.ask('/tokeninfo', { method: 'POST' }));
    if (!hasPermission(account.modules, 'notifications')) return undefined;

    // Defanging needs the list of public suffixes, which the app starts without.
    const { NAMED_ALERTS, noticeOf } = await import('./alert-notice.ts');
    const severe = PRIORITIES.slice(PRIORITIES.indexOf(threshold));
    const notOwnWork = `rule:* OR NOT client_state.activities.author:${quoted(account.name)}`;
    const { data, aggregations } = await this.#list({
      filter: allOf(
        `id:[${firstId} TO ${lastId}] status:new priority:(${severe.join(' OR ')})`,
        notOwnWork,
      ),
      agg: 'priority',
      length: String(NAMED_ALERTS),
    });
    const buckets = aggregations.priority ?? [];
    const counts = buckets.map(({ key, count }) => [prioritySchema.parse(key), count]);
    return noticeOf({ counts: Object.fromEntries(counts), first: data });
  }

  async #list(query: Record<string, string>): Promise<Page<Alert>> {
    const path = `/v0/issue/incidents/?${new URLSearchParams(query).toString()}`;
    return alertPageSchema.parse(await this.#setup.ask(path));
  }

  /** The end of a snooze changes the count, and writes nothing to the change log. */
  #checkAt(time: string | null): void {
    clearTimeout(this.#wakeTimer);
    if (!time) return;
    const delay = Math.max(0, Math.min(Date.parse(time) - Date.now(), LONGEST_TIMER_MS));
    this.#wakeTimer = setTimeout(() => this.checkSoon(), delay);
  }
}
