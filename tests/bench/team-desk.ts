// One analyst's desktop, as a team portal sees it. The polling and the pacing are the app's own.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { messageOf } from '#shared/api-error.ts';
import { quoted, withIds } from '#shared/filter/write-filter.ts';
import { ChangeWatcher } from '../../src/main/change-watcher.ts';
import { paced } from '../../src/renderer/api/paced-refresh.ts';
import type { Visitor } from '../support/served-portal.ts';

const ALERTS = '/v0/issue/incidents';
const POLL_MS = { usual: 2000, longest: 15_000 };
const THINKING_MS = { least: 1000, most: 5000 };
const VISIBLE_ROWS = 20;
/** Analysts start this many rows apart, so now and then one reaches a neighbour's alerts. */
const ROWS_APART = 10;
const VIEWS = ['', '', '', 'filter=priority:critical', 'sort=-published_at'];

/** What all the desks have been through. */
export class Tally {
  readonly times = new Map<string, number[]>();
  readonly errors: { kind: string; message: string }[] = [];
  readonly confirmed: { kind: string; id: number; changeId: string }[] = [];

  /** Resolves to nothing if the request fails. */
  async time<Reply>(kind: string, ask: () => Promise<Reply>) {
    const times = this.times.get(kind) ?? [];
    this.times.set(kind, times);
    const start = performance.now();
    try {
      return await ask();
    } catch (error) {
      this.errors.push({ kind, message: messageOf(error.cause ?? error) });
      return undefined;
    } finally {
      times.push(performance.now() - start);
    }
  }
}

export class TeamDesk {
  readonly #user: Visitor;
  readonly #tally: Tally;
  readonly #seat: number;
  readonly #pending = new Set<Promise<unknown>>();
  /** As Chromium does. Node's `fetch` would open connections without limit. */
  readonly #agent = new Agent({ keepAlive: true, maxSockets: 6 });
  #seed: number;
  #watcher: ChangeWatcher | undefined;
  #isAtWork = true;
  #rows: number[] = [];
  #ticket: { id: number; status: string; group: string } | undefined;
  /** Its offline copy starts up to date. */
  #synced: number;

  constructor(user: Visitor, tally: Tally, { seat, logEnd }: { seat: number; logEnd: number }) {
    this.#user = user;
    this.#tally = tally;
    this.#seat = seat;
    this.#seed = (seat + 1) * 7919;
    this.#synced = logEnd;
  }

  async workUntil(end: number) {
    await pause(this.#random() * THINKING_MS.most);
    await this.#readQueue();
    this.#watcher = new ChangeWatcher({
      readLog: (since) => this.#get('change poll', `/v0/changes?since=${since || this.#synced}`),
      onChange: (changed) => this.#refresh(changed),
      pollMs: POLL_MS,
    });
    while (performance.now() < end) {
      await this.#act();
      await pause(THINKING_MS.least + this.#random() * (THINKING_MS.most - THINKING_MS.least));
    }
    this.#isAtWork = false;
    this.#watcher.stop();
    await Promise.all(this.#pending);
    this.#agent.destroy();
  }

  /** Of ten actions: four tickets opened, three statuses changed, two notes and a search. */
  async #act() {
    const dice = this.#random() * 10;
    const ticket = this.#ticket;
    if (!ticket || dice < 4) return this.#openNext();
    if (dice < 7) {
      const status = ticket.status === 'new' && dice < 5.5 ? 'acknowledged' : 'resolved';
      await this.#change('status change', ticket.id, { status });
      return this.#openNext();
    }
    if (dice < 9) return this.#change('note', ticket.id, { note: `Seen at desk ${this.#seat}` });
    const host = `host-${Math.floor(this.#random() * 1000)}.example`;
    return this.#get('search', `${ALERTS}?filter=${host}&length=${VISIBLE_ROWS}`);
  }

  async #openNext() {
    const id = this.#rows[this.#rows.indexOf(this.#ticket?.id ?? 0) + 1] ?? this.#rows[0];
    this.#ticket = await this.#get('ticket', `${ALERTS}/${id}`);
    void this.#readRelated();
    await this.#send('mark as read', 'POST', `/v0/notifications/read/${id}`);
  }

  async #change(kind: string, id: number, change: object) {
    const changeId = randomUUID();
    const body = { ...change, change_id: changeId };
    const alert = await this.#send(kind, 'PATCH', `${ALERTS}/${id}`, body);
    // Resolving what a colleague has just resolved is confirmed too, but is no change.
    const isChange = alert && (kind === 'note' || hasChange(alert, changeId));
    if (isChange) this.#tally.confirmed.push({ kind, id, changeId });
    this.#watcher?.checkNow();
  }

  readonly #refreshQueue = paced(() => this.#readQueue());
  readonly #refreshCounts = paced(() => this.#get('counts', '/v0/notifications'));

  /** As the app does: all that is on screen is read again, and the offline copy is synced. */
  #refresh(changed: string[] | 'all') {
    const isOnlyReading = changed !== 'all' && changed.every((name) => name === 'user_state');
    if (!isOnlyReading) this.#refreshQueue();
    this.#refreshCounts();
    const filter = encodeURIComponent(withIds(this.#rows));
    void this.#get('rows', `${ALERTS}?filter=${filter}&sort=id&length=${VISIBLE_ROWS}`);
    void this.#readRelated();
    void this.#sync();
  }

  async #readQueue() {
    const queue = await this.#get('queue', `/v0/queue?${VIEWS[this.#seat % VIEWS.length]}`);
    const start = this.#seat * ROWS_APART;
    if (queue) this.#rows = queue.ids.slice(start, start + VISIBLE_ROWS);
  }

  async #readRelated() {
    if (!this.#ticket) return;
    const { id, group } = this.#ticket;
    const inGroup = encodeURIComponent(`group:${quoted(group)}`);
    const included = 'takedowns,rfis,incidents,finished_intel,raw_intel';
    await Promise.all([
      this.#get('ticket', `${ALERTS}/${id}?include=${included}`),
      this.#get('related tickets', `/v0/issue/support?filter=incidents.id:${id}&sort=-id`),
      this.#get('related tickets', `${ALERTS}?filter=${inGroup}&sort=-id&length=${VISIBLE_ROWS}`),
    ]);
  }

  async #sync() {
    const wanted = { part: 'tickets', since: this.#synced };
    this.#synced =
      (await this.#send('offline sync', 'POST', '/v0/sync', wanted))?.next ?? this.#synced;
  }

  #get(kind: string, route: string) {
    return this.#send(kind, 'GET', route);
  }

  async #send(kind: string, method: string, route: string, body?: object) {
    if (!this.#isAtWork) return undefined;
    const timed = this.#tally.time(kind, () => this.#exchange(method, route, body));
    this.#pending.add(timed);
    return timed.finally(() => this.#pending.delete(timed));
  }

  async #exchange(method: string, route: string, body?: object): ReturnType<Visitor['call']> {
    const { url, cookies } = this.#user;
    const cookie = [...cookies].map((pair) => pair.join('=')).join('; ');
    const headers = { cookie, ...(method !== 'GET' && { 'Idempotency-Key': randomUUID() }) };
    const outgoing = request(`${url}/api${route}`, { method, headers, agent: this.#agent });
    const [response] = await once(outgoing.end(JSON.stringify(body)), 'response');
    const reply = await json(response);
    if (response.statusCode >= 400) throw new Error(JSON.stringify(reply));
    return reply;
  }

  #random() {
    this.#seed = (this.#seed * 48_271) % 2_147_483_647;
    return this.#seed / 2_147_483_647;
  }
}

export function hasChange({ client_state: [{ activities }] }, changeId: string) {
  return activities.filter((activity) => activity.change_id === changeId).length === 1;
}
