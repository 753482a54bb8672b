import { once } from 'node:events';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Downloader } from '#portal/collectors/http/downloader.ts';
import { redirectTarget } from '#portal/collectors/http/addresses.ts';
import { openPortal } from '#portal/portal.ts';
import { workerFile } from '../support/built-worker.ts';
import { collectingPortal, rssOf } from '../support/collecting.ts';
import { nvdPage, SERVICES } from '../support/public-services.ts';
import { FAULTS, ReplayServer } from '../support/replay-server.ts';
import { testHost, TestPortal } from '../support/test-portal.ts';

const FEED = 'harbour.example/feed';
const ONE_FEED = { feeds: [`https://${FEED}`] };
const NEWS = rssOf('<title>Cranes idle</title>');
const HOUR_MS = 3_600_000;

function minutesUntil(time: string | null) {
  return Math.round((Date.parse(time ?? '') - Date.now()) / 60_000);
}

describe('the HTTP layer', () => {
  async function downloading() {
    const server = await ReplayServer.start();
    onTestFinished(() => server.stop());
    const waits: number[] = [];
    const pause = async (milliseconds: number) => void waits.push(milliseconds);
    const host = testHost({ mirror: server.url, pause });
    const http = new Downloader(host, new AbortController().signal, ['s3cret']);
    return { server, waits, http, url: new URL(`https://${FEED}`) };
  }

  test('a 429, a gateway page and a cut connection are each tried again, after a wait', async () => {
    const { server, waits, http, url } = await downloading();
    server.serve(FEED, NEWS);
    server.fail(FEED, FAULTS.tooMany(45), FAULTS.gateway, FAULTS.cut);
    expect(Buffer.from((await http.get(url)).bytes).toString()).toBe(NEWS);
    expect(waits).toEqual([45_000, 8000, 30_000]);
  });

  test.for([
    [FAULTS.gateway, 'is having trouble (504 Gateway Timeout).', 4],
    [FAULTS.gatewayAsSuccess, 'sent an HTML page ("504 Gateway Time-out") instead of data.', 4],
    [FAULTS.cut, 'cannot be reached: the connection was lost.', 4],
    [{ status: 404 }, 'has nothing at this address (404 Not Found).', 1],
    [{ body: 'x'.repeat(2 * 1024 * 1024) }, 'sent more than the limit of 1 MB.', 1],
    [{ status: 302, headers: { Location: '/feed' } }, 'redirects more than 5 times.', 6],
  ] as const)('a lasting fault is told in plain words (%#)', async ([answer, words, requests]) => {
    const { server, http, url } = await downloading();
    server.on(FEED, () => answer);
    await expect(http.get(url, { maxBytes: 1024 * 1024 })).rejects.toThrow(`${url.host} ${words}`);
    expect(server.asked).toHaveLength(requests);
  });

  test('a service that goes silent is given up on', async () => {
    const { server, http, url } = await downloading();
    server.on(FEED, () => FAULTS.stall);
    await expect(http.get(url, { patienceMs: 20 })).rejects.toThrow('did not answer in time');
  });

  test('a key follows a redirect within its origin, and never out of it', async () => {
    const { server, http, url } = await downloading();
    const moved = (Location: string) => () => ({ status: 307, headers: { Location } });
    server.on(FEED, moved('/moved'));
    server.on('harbour.example/moved', moved('https://cdn.example/feed'));
    server.on('cdn.example/feed', moved('https://harbour.example/last'));
    server.serve('harbour.example/last', NEWS);
    await http.get(url, { credentials: { apiKey: 's3cret' } });
    const keys = server.asked.map(({ headers }) => headers.apikey);
    expect(keys).toEqual(['s3cret', 's3cret', undefined, undefined]);
  });

  test.for([
    ['https://cdn.example/bots3cret/x', 'with your key'],
    ['http://harbour.example/feed', 'an unencrypted address'],
    ['https://10.0.0.7/', 'a private address'],
    ['https://localhost/', 'a private address'],
    ['ftp://harbour.example/', 'an unusable address'],
  ])('a redirect to %s is refused', ([location = '', words]) => {
    expect(() => redirectTarget(new URL(`https://${FEED}`), location, ['s3cret'])).toThrow(words);
  });

  test('with a mirror of "none", nothing is sent to another machine', async () => {
    const fetch = vi.fn<() => Promise<Response>>();
    const http = new Downloader(testHost({ fetch }), new AbortController().signal, []);
    await expect(http.get(new URL(`https://${FEED}`))).rejects.toThrow('was not contacted');
    expect(fetch).not.toHaveBeenCalled();
  });
});

test('nothing is sent until a collector is turned on, and then it runs by itself', async () => {
  const { server, portal, turnOn, status } = await collectingPortal({ isScheduled: true });
  server.serve(FEED, NEWS);
  await portal.call('PUT', 'profile', { brands: [{ name: 'Monex' }] });
  expect((await portal.send('POST', 'collectors/news/run')).body.message).toContain('is off');
  expect(server.asked).toEqual([]);

  await turnOn('news', ONE_FEED);
  const news = await status('news');
  expect(news).toMatchObject({ health: 'healthy', total_added: 1, last_error: null });
  expect(minutesUntil(news.next_run_at)).toBe(60);
  expect(server.asked).toHaveLength(1);
});

test('a collector that missed its turns is silent, and runs once at the next look', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const { server, portal, turnOn, status } = await collectingPortal({ isScheduled: true });
  server.serve(FEED, NEWS);
  await turnOn('news', ONE_FEED);

  vi.setSystemTime(Date.now() + 50 * HOUR_MS);
  expect((await status('news')).health).toBe('silent');
  vi.advanceTimersByTime(30_000);
  await portal.portal.idle();
  expect((await status('news')).health).toBe('healthy');
  expect(server.asked.map(({ headers }) => 'if-none-match' in headers)).toEqual([false, true]);
});

test('failures back off, a long Retry-After is kept to, and a success clears them', async () => {
  const { server, collect } = await collectingPortal();
  server.on(FEED, () => FAULTS.gateway);
  expect(minutesUntil((await collect('news', ONE_FEED)).next_run_at)).toBe(2);
  expect(minutesUntil((await collect('news')).next_run_at)).toBe(4);

  server.fail(FEED, FAULTS.tooMany(7200));
  const barred = await collect('news');
  expect(barred).toMatchObject({ health: 'failing', last_success_at: null });
  expect(barred.last_error).toContain('is limiting how often it may be asked');
  expect(minutesUntil(barred.next_run_at)).toBe(120);

  server.serve(FEED, NEWS);
  expect(await collect('news')).toMatchObject({ health: 'healthy', last_error: null });
});

test('a reply that is refused stores nothing, and is asked for again in full', async () => {
  const { server, portal, collect } = await collectingPortal();
  server.serve(FEED, 'Blocked by the gateway at\n203.0.113.9\n203.0.113.10');
  expect((await collect('news', ONE_FEED)).last_error).toContain('not in the expected format');
  expect((await collect('news')).health).toBe('failing');
  expect(server.asked.at(-1)?.headers['if-none-match']).toBeUndefined();
  expect(await portal.total('issue/raw_intel')).toBe(0);
});

test('one broken feed does not stop the others, and an empty one is no fault', async () => {
  const { server, collect } = await collectingPortal();
  server.serve(FEED, NEWS);
  server.serve('quiet.example/', rssOf());
  const feeds = ['https://gone.example/t0ken', 'https://quiet.example/', `https://${FEED}`];
  expect(await collect('news', { feeds })).toMatchObject({
    health: 'partial',
    total_added: 1,
    last_error: 'gone.example has nothing at this address (404 Not Found).',
  });
});

test('a run is one task, which a second portal on the file cannot repeat but can cancel', async () => {
  const { server, portal, turnOn, status } = await collectingPortal();
  const { database } = portal;
  const other = new TestPortal(await openPortal({ database, workerFile }, testHost()), database);
  server.on(FEED, () => FAULTS.stall);
  await turnOn('news', ONE_FEED);

  const { body: task } = await portal.send('POST', 'collectors/news/run');
  expect((await other.send('POST', 'collectors/news/run')).status).toBe(409);
  await other.call('POST', `metis/tasks/${task.id}/cancel`);
  await other.portal.close();
  await portal.portal.idle();
  expect((await portal.get(`metis/tasks/${task.id}`)).status).toBe('cancelled');
  expect(await status('news')).toMatchObject({ task: null, last_error: null });
});

test('a run that a shutdown cuts short is run by the next portal', async () => {
  const { server, portal, turnOn, status } = await collectingPortal();
  const asking = new EventTarget();
  server.on(FEED, () => (asking.dispatchEvent(new Event('asked')), FAULTS.stall));
  await turnOn('news', ONE_FEED);
  await Promise.all([once(asking, 'asked'), portal.send('POST', 'collectors/news/run')]);
  await portal.portal.close();

  server.serve(FEED, NEWS);
  const host = testHost({ mirror: server.url, isScheduled: true });
  portal.portal = await openPortal({ database: portal.database, workerFile }, host);
  await portal.portal.idle();
  expect((await status('news')).total_added).toBe(1);
});

test('a key is sent to its service, and is never served, audited or moved to another', async () => {
  const { server, portal, collect } = await collectingPortal();
  server.on(SERVICES.nvd, () => ({ body: '<html><title>Bad key k3y-k3y</title></html>' }));
  const failed = await collect('nvd', { api_key: 'k3y-k3y' });
  expect(server.asked[0]?.headers.apikey).toBe('k3y-k3y');
  expect(failed.last_error).toContain('Bad key [key]');
  expect(failed.settings.find(({ name }) => name === 'api_key')?.value).toBe(true);
  const served = await Promise.all(
    ['collectors', 'metis/tasks', 'admin/audit'].map((path) => portal.get(path)),
  );
  expect(JSON.stringify(served)).toContain('api_key set');
  expect(JSON.stringify(served)).not.toContain('k3y-k3y');

  const change = (settings: object) => portal.send('PATCH', 'collectors/nvd', { settings });
  const elsewhere = await change({ address: 'https://other.example/' });
  expect(elsewhere.body.message).toContain('not carried over to another server');
  const unencrypted = await change({ address: 'http://other.example/', api_key: 'k3y-k3y' });
  expect(unencrypted.body.message).toContain('unencrypted');

  server.on(SERVICES.nvd, () => ({ body: nvdPage([]) }));
  expect((await collect('nvd', { api_key: null })).health).toBe('healthy');
  expect(server.asked.at(-1)?.headers.apikey).toBeUndefined();
});

test('bad settings are refused with their cause', async () => {
  const { portal } = await collectingPortal();
  const refusal = async (name: string, change: object) =>
    (await portal.send('PATCH', `collectors/${name}`, change)).body.message;
  expect(await refusal('kev', { settings: { address: 'kev.json' } })).toContain('https://');
  expect(await refusal('kev', { settings: { address: 'https://a:b@c.example' } })).toContain(
    'password',
  );
  expect(await refusal('kev', { settings: { adress: '' } })).toContain('adress');
  expect(await refusal('nvd', { interval_minutes: 5 })).toContain('at most once in 120 minutes');
  expect(await refusal('telegram', { enabled: true })).toContain('needs a bot token');
  expect(await refusal('kve', {})).toContain('The collectors are kev, ');
});

test('anyone sees health, and only an administrator sees or changes settings', async () => {
  const { portal, turnOn } = await collectingPortal();
  await turnOn('news', ONE_FEED);
  const analyst = await portal.asNewClient('Kestrel');
  expect(await analyst.get('collectors/news')).toMatchObject({ health: 'waiting', settings: [] });
  expect(JSON.stringify(await analyst.get('collectors'))).not.toContain('harbour.example');
  expect((await analyst.send('PATCH', 'collectors/news', { enabled: false })).status).toBe(403);
  expect((await analyst.send('POST', 'collectors/news/run')).status).toBe(403);
  expect((await analyst.send('POST', 'collectors/public')).status).toBe(403);
});

test('a portal with no host never collects, and an unencrypted one stores no key', async () => {
  const database = { file: ':memory:', key: null };
  const sample = new TestPortal(await openPortal({ database, workerFile }), database);
  const plain = new TestPortal(await openPortal({ database, workerFile }, testHost()), database);
  expect((await sample.send('POST', 'collectors/public')).status).toBe(403);
  const { body } = await plain.send('PATCH', 'collectors/nvd', { settings: { api_key: 'k3y' } });
  expect(body.message).toContain('not encrypted');
  await Promise.all([sample.portal.close(), plain.portal.close()]);
});

test("under the machine's policy a source that was on is off, until the policy goes", async () => {
  const { server, portal, turnOn, status } = await collectingPortal();
  await turnOn('news', ONE_FEED);
  const { database } = portal;
  const host = testHost({ mirror: server.url, isScheduled: true, refusal: 'Not here.' });
  const barred = new TestPortal(await openPortal({ database, workerFile }, host), database);
  onTestFinished(() => barred.portal.close());
  await barred.portal.idle();
  expect(await barred.get('collectors')).toMatchObject({
    can_collect: false,
    refusal: 'Not here.',
  });
  expect(await barred.get('collectors/news')).toMatchObject({ enabled: false, health: 'off' });
  expect((await barred.send('POST', 'collectors/news/run')).body.message).toBe('Not here.');
  expect(await status('news')).toMatchObject({ enabled: true, health: 'waiting', task: null });
});
