// These need a cluster: `npm run test:opensearch` starts one.
import { writeFile } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { cancelMove, moveSignals } from '#portal/store/signals/opensearch/move-signals.ts';
import { sql } from '#portal/store/sql.ts';
import { leakSite } from '../support/invented-catalogues.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { jsonLines, rssFeed, rssItem, signalLine } from '../support/invented-signals.ts';
import { RandomSignals } from '../support/random-signals.ts';
import { ReplayServer } from '../support/replay-server.ts';
import { ServedPortal } from '../support/served-portal.ts';
import { OPENSEARCH, TestPortal } from '../support/test-portal.ts';

const CLUSTER = OPENSEARCH ?? '';

async function portalOn(cluster: string | null, mirror = 'none') {
  const portal = await TestPortal.open({ mirror }, cluster);
  onTestFinished(() => portal.close());
  return portal;
}

/** A line to the cluster that can be cut, before a request or before its reply. */
async function startLine() {
  const line = { url: '', fault: (_path: string): 'request' | 'reply' | undefined => undefined };
  const server = createServer((incoming, outgoing) => {
    const { method, headers, url = '' } = incoming;
    const fault = line.fault(url);
    if (fault === 'request') outgoing.destroy();
    else {
      const upstream = forward(CLUSTER + url, { method, headers }, (reply) =>
        fault
          ? outgoing.destroy()
          : reply.pipe(outgoing.writeHead(reply.statusCode ?? 502, reply.headers)),
      );
      incoming.pipe(upstream);
    }
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => server.close().closeAllConnections());
  line.url = `http://127.0.0.1:${Reflect.get(Object(server.address()), 'port')}`;
  return line;
}

function lines(count: number) {
  return jsonLines(...Array.from({ length: count }, (_, number) => signalLine(`post ${number}`)));
}

describe.skipIf(!OPENSEARCH)('OpenSearch', () => {
  test('seeded random filters, sorts and aggregations give the same on both stores', async () => {
    const random = new RandomSignals(20_260_331);
    const signals = Array.from({ length: 400 }, (_, number) => random.line(`s${number}`));
    const portals = [await portalOn(null), await portalOn(CLUSTER)];
    for (const portal of portals) {
      await portal.import(kevRelease([kevEntry('CVE-2030-0001')]));
      expect(await portal.import(jsonLines(...signals))).toMatchObject({ added: 400 });
    }

    let telling = 0;
    for (let round = 0; round < 300; round++) {
      const query = random.query();
      const [inSqlite, inCluster] = await Promise.all(
        portals.map(async (portal) => {
          const page = await portal.get('signals', { ...query, length: 400 });
          return { ...page, data: page.data.map(({ id }) => id) };
        }),
      );
      expect(inCluster, JSON.stringify(query)).toEqual(inSqlite);
      if (inSqlite.total > 0 && inSqlite.total < 400) telling++;
    }
    expect(telling).toBeGreaterThan(200);
  }, 600_000);

  test('a move that is cut short resumes, and ends with every signal as it was', async () => {
    const portal = await portalOn(null);
    await portal.call('PUT', 'profile', { names: ['Northwind Traders'] });
    await portal.import([victim('Northwind Traders')]);
    await portal.import(lines(2499));
    const everything = () =>
      Promise.all(
        [0, 1000, 2000].map((start) => portal.list('signals', '', { start, include: 'raw' })),
      );
    const before = await everything();
    const line = await startLine();
    let bulks = 0;
    line.fault = (path) => (path.includes('_bulk') && bulks++ > 0 ? 'reply' : undefined);

    await expect(moveSignals(portal.portal.db, line.url)).rejects.toThrow('cannot be reached');
    expect(await everything()).toEqual(before);
    await expect(portal.import(lines(2500))).rejects.toThrow('being moved');

    line.fault = () => undefined;
    expect(await moveSignals(portal.portal.db, line.url)).toMatchObject({ moved: 1500 });
    expect(await everything()).toEqual(before);
    expect(portal.portal.db.all(sql`SELECT id FROM signals`)).toEqual([]);
    expect(await portal.import(lines(2500))).toMatchObject({ added: 1, updated: 0 });
    expect(await portal.total('issue/incidents')).toBe(1);
  });

  test('a wrong address changes nothing, and a move can be given up', async () => {
    const portal = await portalOn(null);
    const { db } = portal.portal;
    await portal.import(lines(1));
    const line = await startLine();
    line.fault = () => 'request';
    await expect(moveSignals(db, line.url)).rejects.toThrow('cannot be reached');
    expect(await portal.import(lines(2))).toMatchObject({ added: 1 });

    line.fault = (path) => (path.includes('_bulk') ? 'request' : undefined);
    await expect(moveSignals(db, line.url)).rejects.toThrow('cannot be reached');
    await cancelMove(db);
    expect(await portal.import(lines(3))).toMatchObject({ added: 1 });
  });

  test('while the cluster is down, signals say so and tickets keep working', async () => {
    const line = await startLine();
    const portal = await portalOn(line.url);
    await portal.call('PUT', 'profile', { names: ['Northwind Traders'] });
    await portal.import([victim('Northwind Traders')]);
    line.fault = () => 'request';

    const { status, body } = await portal.send('GET', 'signals');
    expect([status, body.code]).toEqual([503, 'SignalsUnavailable']);
    expect(body.message).not.toContain('127.0.0.1');
    for (const view of ['signals?length=0&agg=category', 'ransomware/victims']) {
      expect((await portal.send('GET', view)).body.code, view).toBe('SignalsUnavailable');
    }
    for (const view of ['notifications', 'catalog/threat_actors', 'collectors']) {
      expect((await portal.send('GET', view)).status, view).toBe(200);
    }
    const { id } = await portal.only('issue/incidents');
    await portal.call('PATCH', `issue/incidents/${id}`, { status: 'acknowledged' });
    await portal.call('POST', 'issue/takedowns', { description: 'Take it down', incidents: [id] });
    expect((await portal.get('queue')).counts.pending).toBe(1);

    line.fault = () => undefined;
    expect(await portal.total('signals')).toBe(1);
  });

  test('collectors keep their place while the cluster is down, and then store what they missed', async () => {
    const [line, server] = [await startLine(), await ReplayServer.start()];
    onTestFinished(() => server.stop());
    const portal = await portalOn(line.url, server.url);
    await portal.call('PUT', 'profile', { names: ['Northwind Traders'] });
    await portal.import(lines(1));

    // A file with an ETag, a poll with months of history, and a queue that forgets what is confirmed.
    server.serve('harbour.example/feed', rssFeed(rssItem({ title: 'News' })));
    server.serve('api.ransomware.live/v2/recentvictims', [victim('Northwind Traders')]);
    server.serve('api.ransomware.live/v2/victims', [victim('Earlier Ltd')]);
    server.serve('data.ransomware.live/groups.json', [leakSite('cinderlock')]);
    const post = { message_id: 1, date: 1_772_359_200, chat: { id: 1 }, text: 'Post' };
    let updates = [{ update_id: 1, channel_post: post }];
    server.on('api.telegram.org', ({ query }) => {
      if (query.has('offset')) updates = [];
      return { body: { ok: true, result: updates } };
    });
    const collectors = {
      news: { feeds: ['https://harbour.example/feed'] },
      'leak-sites': { months: 1 },
      telegram: { token: '12:ab' },
    };
    const collectAll = async () => {
      const errors = [];
      for (const [name, settings] of Object.entries(collectors)) {
        await portal.call('PATCH', `collectors/${name}`, { enabled: true, settings });
        await portal.call('POST', `collectors/${name}/run`);
        errors.push((await portal.get(`collectors/${name}`)).last_error);
      }
      return errors;
    };

    // First the whole cluster is out of reach, and then it only refuses to be written to.
    for (const lost of ['', '_bulk']) {
      line.fault = (path) => (path.includes(lost) ? 'request' : undefined);
      const failure = expect.stringContaining('OpenSearch cluster cannot be reached');
      expect(await collectAll()).toEqual([failure, failure, failure]);
    }

    line.fault = () => undefined;
    expect(await collectAll()).toEqual([null, null, null]);
    expect((await portal.names('signals')).toSorted()).toEqual(
      ['Earlier Ltd', 'News', 'Northwind Traders', 'Post', 'post 0'].map((name) =>
        expect.stringContaining(name),
      ),
    );
    expect([await portal.total('issue/incidents'), updates]).toEqual([1, []]);
  });

  test('a write whose reply is lost still raises its alert, once, when it is repeated', async () => {
    const line = await startLine();
    const portal = await portalOn(line.url);
    await portal.call('PUT', 'profile', { names: ['Northwind Traders'] });
    line.fault = (path) => (path.includes('_bulk') ? 'reply' : undefined);
    await expect(portal.import([victim('Northwind Traders')])).rejects.toThrow('cannot be reached');

    line.fault = () => undefined;
    expect(await portal.import([victim('Northwind Traders')])).toMatchObject({ added: 1 });
    expect([await portal.total('signals'), await portal.total('issue/incidents')]).toEqual([1, 1]);
  });

  test('a lost index is an error, never an empty list', async () => {
    const portal = await portalOn(CLUSTER);
    await portal.import(lines(1));
    const { index } = await moveSignals(portal.portal.db, CLUSTER);
    await fetch(`${CLUSTER}/${index}`, { method: 'DELETE' });

    expect((await portal.send('GET', 'signals')).body.message).toContain(
      'no longer has their index',
    );
    await expect(portal.import(lines(2))).rejects.toThrow('no longer has their index');
  });

  test('serve --signals-url takes the signals along, and later commands use the cluster', async () => {
    const served = new ServedPortal({ args: ['--signals-url', CLUSTER] });
    onTestFinished(() => served.close());
    const file = `${served.folder}/signals.jsonl`;
    const importLines = async (count: number) => {
      await writeFile(file, lines(count));
      expect((await served.run(['import', file])).code).toBe(0);
    };
    await importLines(2);
    await served.start();
    await importLines(3);
    await served.addUser('analyst@acme.example', 'ROLE_CLIENT_ANALYST', 'Acme');

    const visitor = await served.signIn('analyst@acme.example');
    expect((await visitor.call('GET', '/v0/signals/')).total).toBe(3);
    const { stdout } = await served.run(['move-signals', '--signals-url', CLUSTER, '--json']);
    const { index, moved } = JSON.parse(stdout);
    expect(moved).toBe(0);
    expect(await (await fetch(`${CLUSTER}/${index}/_count`)).json()).toMatchObject({ count: 3 });
  });
});
