import { globSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { ApiError } from '#shared/api-error.ts';
import { IN_MEMORY } from '#shared/portal-messages.ts';
import { PageCache } from '../../src/main/offline/page-cache.ts';
import { cluster, clusterValue } from '../support/invented-catalogues.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { OfflineDesk } from '../support/offline-desk.ts';
import { ATTACK, hasRealData, KEV_2026, VICTIMS } from '../support/real-data.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const ACTORS = 'catalog/threat_actors';

async function stockedPortal() {
  const portal = await freshPortal();
  const actors = [
    clusterValue('Amber Stoat', { synonyms: ['Copper Weasel'] }),
    clusterValue('Slate Heron'),
  ];
  await portal.import(cluster('threat-actor', actors));
  await portal.import(kevRelease([kevEntry('CVE-2030-0001')]));
  await portal.import([victim('Northwind Traders')]);
  return portal;
}

async function namesAt(desk: OfflineDesk, route: string): Promise<string[]> {
  return (await desk.get(route)).data.map(({ name }) => name);
}

function refusal(status: number) {
  return async () => Response.json({ code: 'No', message: 'Not for you' }, { status });
}

test('after a restart with no portal, an entry that was never opened is found by its alias', async () => {
  const desk = await OfflineDesk.signIn(await stockedPortal());
  desk.isLineUp = false;
  await desk.restart();

  expect((await desk.call('POST', '/tokeninfo')).name).toBe('Owner');
  const [actor] = (await desk.get(`${ACTORS}/?filter="Copper Weasel"`)).data;
  expect((await desk.get(`${ACTORS}/${actor.id}?include=context`)).name).toBe('Amber Stoat');
  expect(await desk.account.status()).toMatchObject({
    outage: 'The line is down.',
    currentAt: expect.any(String),
  });
});

test('a copy is not called current before its sync has ended', async () => {
  const desk = new OfflineDesk(await stockedPortal());
  const { promise: delay, resolve: release } = Promise.withResolvers<void>();
  desk.line = (request, deliver) =>
    request.url.endsWith('/sync') ? delay.then(deliver) : deliver();
  await desk.call('POST', '/tokeninfo');
  for (let poll = 0; poll < 3; poll++) await desk.get('changes');
  expect((await desk.account.status()).currentAt).toBeNull();

  release();
  await desk.account.idle();
  expect((await desk.account.status()).currentAt).toEqual(expect.any(String));
});

test('an old copy keeps its age while it syncs, however quiet the log is', async () => {
  const desk = await OfflineDesk.signIn(await stockedPortal());
  await desk.restart();
  const [settings] = globSync('accounts/*/*/offline.json', { cwd: desk.folder });
  const currentAt = '2026-01-01T00:00:00.000Z';
  writeFileSync(path.join(desk.folder, settings), JSON.stringify({ currentAt }));
  desk.line = (request, deliver) =>
    request.url.endsWith('/sync') ? new Promise(() => undefined) : deliver();
  for (let poll = 0; poll < 3; poll++) await desk.get('changes');
  expect((await desk.account.status()).currentAt).toBe(currentAt);
});

test('a copy is as old as its catalogues, and has no age once it is lost', async () => {
  const desk = await OfflineDesk.signIn(await stockedPortal());
  const currentAt = async () => (await desk.account.status()).currentAt;
  const before = await currentAt();
  await desk.restart();
  desk.line = (request, deliver) => {
    const isCatalogues = request.body && Buffer.from(request.body).includes('catalogues');
    return isCatalogues ? Promise.reject(new ApiError('Timeout', 'Silence.')) : deliver();
  };
  await desk.sync();
  expect(await currentAt()).toBe(before);

  await desk.cut();
  await desk.restart();
  const [copy] = globSync('accounts/*/*/copy.db', { cwd: desk.folder });
  writeFileSync(path.join(desk.folder, copy), 'Damaged '.repeat(1000));
  expect(await currentAt()).toBeNull();
});

test('a change before the first sync is refused, and says that nothing is kept yet', async () => {
  const desk = new OfflineDesk(await stockedPortal());
  desk.line = (request, deliver) =>
    request.url.endsWith('/sync') ? new Promise(() => undefined) : deliver();
  await desk.call('POST', '/tokeninfo');
  await desk.cut();
  const { body } = await desk.send('POST', 'issue/incidents/', { name: 'Too early' });
  expect(body.message).toBe('You are offline, and nothing is kept on this computer yet.');
});

test('edits, merges and their undoing reach the copy, and only they are sent', async () => {
  const portal = await stockedPortal();
  const desk = await OfflineDesk.signIn(portal);
  const stoat = await portal.only(ACTORS, 'name:"Amber Stoat"');
  const heron = await portal.only(ACTORS, 'name:"Slate Heron"');
  const sent: string[] = [];
  desk.line = async ({ url }, deliver) => {
    const response = await deliver();
    const { records = [] } = url.endsWith('/sync') ? await response.clone().json() : {};
    sent.push(...records.map(({ collection }) => collection));
    return response;
  };
  const offlineNames = async () => {
    await desk.sync();
    await desk.cut();
    const names = await namesAt(desk, `${ACTORS}/?filter=Stoat OR Heron&sort=name`);
    await desk.mend();
    return names;
  };

  await portal.call('POST', `${ACTORS}/${stoat.id}/merge`, { id: heron.id });
  expect(await offlineNames()).toHaveLength(1);
  await portal.call('POST', `${ACTORS}/${stoat.id}/unmerge`, { id: heron.id });
  expect(await offlineNames()).toEqual(['Amber Stoat', 'Slate Heron']);
  expect(sent).not.toContain('vulnerabilities');
});

test.skipIf(!hasRealData)(
  'the copy answers as the portal does, on the real catalogues',
  async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', {
      technologies: ['Fortinet'],
      locations: ['United Kingdom'],
    });
    await portal.importPaths(ATTACK, KEV_2026, VICTIMS);
    const desk = await OfflineDesk.signIn(portal);
    await desk.cut();

    for (const route of [
      `${ACTORS}/?filter="Cozy Bear"&include=context,malware_kits,attcks`,
      `${ACTORS}/?filter=qilin&include=context`,
      'catalog/attcks/?filter=NOT parents:*&sort=name&include=children&length=30',
      'catalog/malware_kits/?agg=type&sort=name',
      'catalog/vulnerabilities/?filter=Fortinet&sort=name&agg=priority&include=incidents',
      'catalog/sources/?sort=name',
      'attack/matrix',
      'queue',
      'issue/incidents/?sort=id',
    ]) {
      expect(await desk.get(route), route).toEqual(await portal.get(route));
    }
  },
);

test('signals that were seen are kept, and others say that they are not', async () => {
  const desk = await OfflineDesk.signIn(await stockedPortal());
  const seen = await desk.get('signals/?length=5&filter=Northwind');
  await desk.cut();
  await desk.restart();

  expect(await desk.get('signals?filter=Northwind&length=5')).toEqual(seen);
  expect(await desk.send('GET', 'signals/?filter=other')).toMatchObject({
    status: 503,
    body: { code: 'Offline' },
  });
});

test.for([401, 403])('a %i is passed on, and its page is gone from the cache', async (status) => {
  const desk = await OfflineDesk.signIn(await stockedPortal());
  await desk.get('signals/');
  desk.line = refusal(status);
  expect((await desk.send('GET', 'signals/')).status).toBe(status);
  await desk.cut();
  expect((await desk.send('GET', 'signals/')).body.code).toBe('Offline');
});

test('a slow portal is not waited for, and windows are told if it then says otherwise', async () => {
  const portal = await stockedPortal();
  const desk = await OfflineDesk.signIn(portal);
  await desk.get('signals/');
  await desk.restart();
  await portal.import([victim('Contoso')]);
  const { promise: delay, resolve: release } = Promise.withResolvers<void>();
  desk.line = (_request, deliver) => delay.then(deliver);

  expect((await desk.get('signals/')).total).toBe(1);
  const before = desk.refreshes;
  release();
  await vi.waitUntil(() => desk.refreshes > before, { timeout: 60_000 });
  expect((await desk.get('signals/')).total).toBe(2);
});

test('a portal that goes silent is given up on', async () => {
  const desk = await OfflineDesk.signIn(await stockedPortal());
  desk.line = () => new Promise(() => undefined);
  const { id } = await desk.call('POST', 'issue/incidents/', { name: 'Into the void' });
  expect((await desk.account.status()).outage).toBe('The portal has stopped answering.');
  expect((await desk.get(`issue/incidents/${id}`)).name).toBe('Into the void');
});

test('with catalogues switched off, only tickets and the pages seen are kept', async () => {
  const portal = await stockedPortal();
  await portal.call('POST', 'issue/incidents/', { name: 'Still here' });
  const desk = await OfflineDesk.signIn(portal);
  await desk.get(`${ACTORS}/?filter=Stoat`);
  desk.account.configure({ keepsCatalogues: false });
  await desk.account.idle();
  await desk.cut();

  expect(await namesAt(desk, `${ACTORS}/?filter=Stoat`)).toEqual(['Amber Stoat']);
  expect((await desk.send('GET', `${ACTORS}/?filter=Heron`)).body.code).toBe('Offline');
  expect(await namesAt(desk, 'issue/incidents/')).toEqual(['Still here']);

  desk.account.configure({ keepsCatalogues: true });
  await desk.mend();
  await desk.cut();
  expect(await namesAt(desk, `${ACTORS}/?filter=Heron`)).toEqual(['Slate Heron']);
});

test("a copy holds nothing of another client's, and loses what a lost module covered", async () => {
  const portal = await stockedPortal();
  await portal.call('POST', 'issue/incidents/', { name: 'Not theirs' });
  const user = await portal.asNewClient('Contoso');
  const desk = await OfflineDesk.signIn(user);
  await desk.get('signals/');
  await desk.cut();
  expect(await namesAt(desk, 'issue/incidents/')).toEqual([]);
  expect(await namesAt(desk, `${ACTORS}/?filter=Stoat`)).toEqual(['Amber Stoat']);

  await desk.mend();
  await desk.signInAs(
    new TestPortal(user.portal, user.database, { ...user.principal, modules: [] }),
  );
  await desk.cut();
  expect((await desk.send('GET', `${ACTORS}/?filter=Stoat`)).status).toBe(402);
  expect((await desk.send('GET', 'signals/')).body.code).toBe('Offline');
});

test('nothing kept can be read from the disk, and signing out removes it all', async () => {
  const desk = await OfflineDesk.signIn(await stockedPortal());
  await desk.get('signals/');
  await desk.cut();
  await desk.call('POST', 'issue/incidents/', { name: 'Unsent secret' });
  const files = () =>
    readdirSync(desk.folder, { recursive: true, encoding: 'utf8' })
      .map((name) => path.join(desk.folder, name))
      .filter((file) => statSync(file).isFile());

  expect(files().length).toBeGreaterThan(3);
  for (const file of files()) {
    expect(readFileSync(file, 'latin1'), file).not.toMatch(/Stoat|Northwind|Unsent secret|Owner/);
  }
  await desk.layer.wipe();
  expect(files()).toEqual([]);
});

test('the cache stays within its cap, and drops what was used longest ago', () => {
  const cache = new PageCache({ file: IN_MEMORY, key: null }, 1000);
  for (let page = 10; page < 30; page++) {
    cache.keep(String(page), 'x'.repeat(98));
    cache.read('10');
  }
  cache.keep('huge', 'x'.repeat(500));

  expect(cache.bytes).toBe(1000);
  expect(['10', '11', '20', '21', 'huge'].filter((key) => cache.read(key))).toEqual(['10', '21']);
  cache.close();
});
