import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { serve } from '@hono/node-server';
import { expect, onTestFinished, test } from 'vitest';
import { randomPoint } from '../support/random-point.ts';
import { expectIntact } from '../support/integrity.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { Visitor } from '../support/served-portal.ts';
import { rawKey } from '../support/workspace-folder.ts';
import { doomedPortal, historyOf, startWithAdmin, type Read } from './doomed-portal.ts';
import { Trap } from './trap.ts';

const ALERTS = '/v0/issue/incidents';
const KEY = rawKey('cd');
const ROUNDS = 5;
const CHANGES = ROUNDS * 4;

class Desk {
  readonly folder = scratchFolder();
  window = new Visitor('');
  #process: ChildProcess | undefined;

  async start(portalUrl: string) {
    const script = path.join(import.meta.dirname, 'desk-process.ts');
    const child = spawn(process.execPath, [script, this.folder, KEY, portalUrl], {
      stdio: ['pipe', 'pipe', 'inherit'],
      env: { ...process.env, NODE_COMPILE_CACHE: path.join(this.folder, 'compiled') },
    });
    this.#process = child;
    onTestFinished(() => this.kill());
    const [url] = await once(createInterface(child.stdout), 'line');
    this.window = new Visitor(url);
    await this.window.call('POST', '/tokeninfo');
  }

  async kill() {
    if (this.#process?.kill('SIGKILL')) await once(this.#process, 'close');
  }

  database(name: string) {
    const [file] = globSync(`accounts/*/*/${name}`, { cwd: this.folder });
    return { file: path.join(this.folder, file), key: KEY };
  }

  /** Resolves to the changes that are still unsent. */
  catchUp() {
    return this.window.call('POST', '/catch-up');
  }
}

/** The network, which also adds the sign-in. It counts the changes that the portal has confirmed. */
async function startLine(user: Visitor) {
  const line = { url: '', isUp: true, applied: 0 };
  const carry = async (request: Request) => {
    const { pathname, search } = new URL(request.url);
    const body = request.method === 'GET' ? undefined : await request.arrayBuffer();
    const init = { method: request.method, headers: request.headers, body };
    const route = pathname.replace('/api', '') + search;
    const response = line.isUp && (await user.fetch(route, init).catch(() => undefined));
    if (!response) return new Response('Bad gateway', { status: 502 });
    if (response.ok && request.headers.has('Idempotency-Key')) line.applied++;
    return new Response(await response.arrayBuffer(), { status: response.status });
  };
  const options = { hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false };
  const server = serve({ ...options, fetch: carry });
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  line.url = `http://127.0.0.1:${server.address().port}`;
  return line;
}

/** Later changes name tickets that earlier ones made, whose numbers change when they are sent. */
async function workShift(user: Visitor, shift: string, standingId: number) {
  for (let round = 0; round < ROUNDS; round++) {
    const { id } = await user.call('POST', ALERTS, { name: `${shift} ${round}` });
    await user.call('PATCH', `${ALERTS}/${id}`, { status: 'acknowledged' });
    const both = [id, standingId].map((each) => ({ id: each, note: `Round ${round}` }));
    await user.call('PATCH', `${ALERTS}/bulk`, both);
    await user.call('POST', '/v0/issue/takedowns', { description: 'Phishing', incidents: [id] });
  }
}

async function outcomeOf(read: Read, shift: string) {
  const { data } = await read(`issue/incidents?filter=${shift}&sort=name&include=takedowns`);
  return data.map((alert) => ({
    status: alert.status,
    takedowns: alert.takedowns.length,
    history: historyOf(alert).map((step) => step.replace(/\d{2,}/, '')),
  }));
}

test('an outbox is applied once and in order, whichever side is killed during its replay', async () => {
  const { served, database, kill } = doomedPortal();
  const { admin, read } = await startWithAdmin(served);
  const calm = await admin.call('POST', ALERTS, { name: 'Calm standing' });
  await workShift(admin, 'Calm', calm.id);
  const expected = await outcomeOf(read, 'Calm');
  expect(expected).toHaveLength(ROUNDS + 1);

  const standing = await admin.call('POST', ALERTS, { name: 'Rough standing' });
  const line = await startLine(admin);
  const desk = new Desk();
  await desk.start(line.url);
  await desk.catchUp();
  line.isUp = false;
  await workShift(desk.window, 'Rough', standing.id);

  const killDeskAt = async (write: string, number: number, action: () => Promise<unknown>) => {
    const trap = await Trap.set(desk.database('outbox.db'), write, number);
    const unanswered = expect(action()).rejects.toThrow('fetch failed');
    await trap.killThere(() => desk.kill());
    await unanswered;
    await expectIntact(desk.database('copy.db'));
    line.isUp = false;
    await desk.start(line.url);
  };
  const replay = () => {
    line.isUp = true;
    return desk.catchUp();
  };

  // The copy has this change and the outbox does not. It was never confirmed, and must vanish.
  await killDeskAt('INSERT ON entries', 1, () =>
    desk.window.call('PATCH', `${ALERTS}/${standing.id}`, { note: 'Never confirmed' }),
  );
  expect(await desk.catchUp()).toHaveLength(CHANGES);

  // The portal has made a ticket, and the outbox has yet to note its number and drop the change.
  const round = randomPoint('replay', 1, ROUNDS - 2);
  await killDeskAt('INSERT ON real_ids', round * 2 + 1, replay);
  const unsent = (await desk.catchUp()).length;
  expect([line.applied, unsent]).toEqual([round * 4 + 1, CHANGES - round * 4]);

  const trap = await Trap.set(
    database,
    'INSERT ON idempotent_replies',
    randomPoint('portal', 2, 5),
  );
  const replayed = replay();
  await trap.killThere(kill);
  const left = await replayed;
  expect(new Set(left.map(({ state }) => state))).toEqual(new Set(['waiting']));
  expect(left.length).toBeLessThan(unsent);

  await served.start();
  expect(await replay()).toEqual([]);
  expect(await outcomeOf(read, 'Rough')).toEqual(expected);
  expect((await read('issue/takedowns')).total).toBe(ROUNDS * 2);
  line.isUp = false;
  const readCopy: Read = (route) => desk.window.call('GET', `/v0/${route}`);
  expect(await outcomeOf(readCopy, 'Rough')).toEqual(expected);
  await expectIntact(database);
}, 300_000);
