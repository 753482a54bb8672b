import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { collectingPortal, rssOf } from '../support/collecting.ts';
import { nvdPage, SERVICES } from '../support/public-services.ts';
import { FAULTS, type Answer, type Asked } from '../support/replay-server.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const INSTANT = '2026-03-01T10:00:00.000123Z';
const MONEX = { name: 'Monex', keywords: ['monex'], domains: ['monex.example'] };

function stix(type: string, number: number, more = {}) {
  const id = `${type}--00000000-0000-4000-8000-00000000000${number}`;
  return { type, id, name: `Stoat ${number}`, created: INSTANT, modified: INSTANT, ...more };
}

describe('TAXII', () => {
  const COLLECTION = 'taxii.example/api/collections/c1/';
  const SETTINGS = { collections: [`https://${COLLECTION}?match[type]=malware`], token: 't0ken' };

  /** Two a page, all added at one instant. */
  function pagesOf(objects: { id: string }[], addedAt = INSTANT) {
    return ({ query }: Asked): Answer => {
      if ((query.get('added_after') ?? '') >= addedAt) return { body: {} };
      const start = Number(query.get('next'));
      const more = start + 2 < objects.length;
      const body = {
        more,
        next: more ? `${start + 2}` : undefined,
        objects: objects.slice(start, start + 2),
      };
      return { body, headers: { 'X-TAXII-Date-Added-Last': addedAt } };
    };
  }
  const FIVE = [1, 2, 3, 4, 5].map((number) => stix('malware', number));

  test('five objects of one instant arrive in one run, and a rerun adds none', async () => {
    const { server, portal, collect } = await collectingPortal();
    server.on(COLLECTION, pagesOf(FIVE));
    expect((await collect('taxii', SETTINGS)).last_counts?.added).toBe(5);
    expect((await collect('taxii')).last_counts?.added).toBe(0);
    expect(await portal.total('catalog/malware_kits')).toBe(5);
    expect(server.asked.map(({ query }) => decodeURIComponent(query.toString()))).toEqual([
      'match[type]=malware',
      'match[type]=malware&next=2',
      'match[type]=malware&next=4',
      `match[type]=malware&added_after=${INSTANT}`,
    ]);
    expect(server.asked[0]?.headers.authorization).toBe('Bearer t0ken');
  });

  test('a failure on the last page does not move the cursor past the first', async () => {
    const { server, collect } = await collectingPortal();
    const pages = pagesOf(FIVE);
    server.on(COLLECTION, (asked) => (asked.query.get('next') === '4' ? FAULTS.cut : pages(asked)));
    expect((await collect('taxii', SETTINGS)).health).toBe('failing');
    server.on(COLLECTION, pages);
    expect((await collect('taxii')).total_added).toBe(5);
  });

  test('a report keeps the marking and the author that an earlier poll brought', async () => {
    const { server, portal, collect } = await collectingPortal();
    const marking = stix('marking-definition', 1, { name: 'TLP:AMBER' });
    const author = stix('identity', 2, { name: 'Harbour CERT' });
    const cites = { created_by_ref: author.id, object_marking_refs: [marking.id] };
    const pages = pagesOf([stix('report', 3, { ...cites, published: INSTANT })]);
    server.on(COLLECTION, (asked) =>
      asked.query.has('match[id]') ? { body: { objects: [marking, author] } } : pages(asked),
    );
    await collect('taxii', SETTINGS);
    expect((await portal.only('issue/finished_intel', 'sources:"Harbour CERT"')).tlp).toBe('AMBER');
  });

  test('a server that always has more is not followed for ever', async () => {
    const { server, collect } = await collectingPortal();
    server.serve(COLLECTION, { more: true, objects: FIVE });
    expect((await collect('taxii', SETTINGS)).last_error).toContain('repeats the same page');
  });
});

test('no feed item vanishes across polls, whatever its date or title', async () => {
  const { server, portal, collect } = await collectingPortal();
  const date = '<pubDate>Tue, 07 Jul 2026 09:00:00 CEST</pubDate>';
  const items = [
    `<title>A</title>${date}`,
    `<description>B</description>${date}`,
    '<title>C</title>',
  ];
  server.serve('harbour.example/', rssOf(...items));
  await collect('news', { feeds: ['https://harbour.example/'] });
  server.serve('harbour.example/', rssOf(`<title>D</title>${date}`, ...items));
  expect((await collect('news')).last_counts).toMatchObject({ added: 1, unchanged: 3 });
  expect((await collect('news')).total_added).toBe(4);
  expect((await portal.names('signals')).toSorted()).toEqual(['A', 'B', 'C', 'D']);
  expect((await portal.only('signals', 'title:D')).timestamp).toBe('2026-07-07T07:00:00.000Z');
  expect(await portal.names('signals', 'undated:true')).toEqual(['C']);
});

test("a forum's feed gives posts in threads, without their passwords", async () => {
  const { server, portal, collect } = await collectingPortal();
  const post = '<title>Re: VPN access</title><description>Password: hunter22</description>';
  server.serve('forum.example/', rssOf(post));
  await collect('forums', { feeds: ['https://forum.example/'] });
  const signal = await portal.only('signals', '', 'raw');
  expect(signal).toMatchObject({ category: 'forum', thread: { title: 'VPN access' } });
  expect(JSON.stringify(signal)).not.toContain('hunter22');
});

describe('NVD', () => {
  const record = (number: number) => ({
    cve: { id: `CVE-2099-100${number}`, published: INSTANT, lastModified: INSTANT },
  });
  const pageOf = (records: unknown[], { query }: Asked): Answer => {
    const start = Number(query.get('startIndex'));
    const all = query.has('hasKev') ? [] : records;
    return { body: nvdPage(all.slice(start, start + 2), all.length) };
  };
  const FIVE = [1, 2, 3, 4, 5].map(record);

  test('paging keeps to the rate, and resumes at the page that failed', async () => {
    const { server, collect, waits } = await collectingPortal();
    server.on(SERVICES.nvd, (asked) =>
      asked.query.get('startIndex') === '4' ? { status: 403 } : pageOf(FIVE, asked),
    );
    const throttled = await collect('nvd');
    expect(throttled).toMatchObject({ health: 'failing', total_added: 4 });
    expect(throttled.last_error).toContain('is limiting how often');
    expect(Math.min(...waits)).toBe(6000);

    const failed = server.asked.splice(0).at(-1);
    server.on(SERVICES.nvd, (asked) => pageOf(FIVE, asked));
    expect((await collect('nvd')).total_added).toBe(5);
    expect(server.asked[0]?.query.toString()).toBe(failed?.query.toString());
  });

  test('a record that leaves the range does not make another be skipped', async () => {
    const { server, collect } = await collectingPortal();
    server.on(SERVICES.nvd, (asked) => pageOf(FIVE.slice(server.asked.length > 2 ? 1 : 0), asked));
    expect((await collect('nvd')).total_added).toBe(5);
  });

  test('a long history is asked for in ranges of at most 120 days', async () => {
    const { server, collect } = await collectingPortal();
    server.serve(SERVICES.nvd, nvdPage([]));
    await collect('nvd', { days: 300 });
    const days = server.asked.slice(1).map(({ query }) => {
      const [from = 0, to = 0] = ['lastModStartDate', 'lastModEndDate'].map((name) =>
        Date.parse(query.get(name) ?? ''),
      );
      return Math.round((to - from) / 86_400_000);
    });
    expect(days).toEqual([119, 119, 62]);
  });
});

describe('Telegram', () => {
  const chat = { id: -1_001_234_567_890, title: 'Dock leaks', username: 'dockleaks' };
  const post = {
    message_id: 7,
    date: 1_772_359_200,
    chat,
    text: 'Selling logs\nPassword: hunter22',
  };
  const message = {
    id: 7,
    type: 'message',
    date: '2026-03-01T11:00:00',
    date_unixtime: '1772359200',
    text: ['Selling logs\nPassword: ', { type: 'code', text: 'hunter22' }],
    text_entities: [{ type: 'code', text: 'hunter22' }],
  };
  const channel = {
    id: 1_234_567_890,
    name: 'Dock leaks',
    type: 'public_channel',
    messages: [message],
  };

  test('posts are confirmed only once stored, and an export of them adds none', async () => {
    const { server, portal, collect } = await collectingPortal();
    const updates = [
      { update_id: 41, channel_post: post },
      { update_id: 42, message: { ...post, message_id: 8, text: 'A private word' } },
    ];
    const storedWhenConfirmed: number[] = [];
    server.on('api.telegram.org/bot12:ab/getUpdates', async ({ query }) => {
      if (query.get('offset') === '43')
        storedWhenConfirmed.push(
          await portal.send('GET', 'signals').then(({ body }) => body.total),
        );
      return { body: { ok: true, result: query.has('offset') ? [] : updates } };
    });
    await collect('telegram', { token: '12:ab' });
    expect(storedWhenConfirmed).toEqual([1]);
    expect(await portal.only('signals')).toMatchObject({
      title: 'Selling logs',
      timestamp: '2026-03-01T10:00:00.000Z',
      category: 'chat',
      channel: { title: 'Dock leaks' },
      link: 'https://t.me/dockleaks/7',
    });
    expect((await portal.import(channel))?.added).toBe(0);
    expect(JSON.stringify(await portal.only('signals', '', 'raw'))).not.toContain('hunter22');
    expect((await collect('telegram', { token: '12:cd' })).last_error).toContain('does not know');
  });

  test("an account's export gives its channels, and not its conversations", async () => {
    const { portal } = await collectingPortal();
    const messages = [message, { id: 8, type: 'service' }, { ...message, id: 9, text: '' }];
    const list = [
      { ...channel, messages },
      { ...channel, id: 5, type: 'personal_chat' },
    ];
    expect(await portal.import({ about: 'Your data', chats: { list } })).toMatchObject({
      added: 1,
      notes: ['Left out 1 private conversation.', 'Left out 1 message with no text.'],
    });
    expect(JSON.stringify(await portal.only('signals', '', 'raw'))).not.toContain('hunter22');
  });
});

test("certificates and phishing hosts are found by a client's brands, and are that client's", async () => {
  const { server, portal, collect } = await collectingPortal();
  expect((await collect('phishing')).last_note).toContain('until the profile names a brand');
  expect(server.asked).toEqual([]);

  const client = await portal.asNewClient('Monex');
  await client.call('PUT', 'profile', { brands: [MONEX] });
  const dates = { not_before: '2026-03-01T00:00:00', not_after: '2026-06-01T00:00:00' };
  server.serve(SERVICES.certificates, [
    { issuer_name: 'CA', serial_number: '01', name_value: 'monex-login.example', ...dates },
  ]);
  const rows = ['# A list', 'money.example', '0.0.0.0 monex-pay.example'];
  rows.push('2026/03/02 11:10:00,https://mo-nex.example/in,Monex');
  server.serve(SERVICES.phishing, rows.join('\r\n'));
  await collect('crt-sh');
  await collect('phishing');

  expect(server.askedOf('crt.sh').map(({ query }) => query.get('q'))).toEqual(['monex']);
  const hosts = ['mo-nex.example', 'monex-login.example', 'monex-pay.example'];
  expect((await client.names('signals')).toSorted()).toEqual(hosts);
  expect(await client.only('signals', 'undated:false category:phishing')).toMatchObject({
    link: 'https://mo-nex.example/in',
    text: 'Monex',
    timestamp: '2026-03-02T11:10:00.000Z',
  });
  expect(await portal.total('signals')).toBe(0);
  const seenByAll = [await portal.get('metis/tasks'), await portal.get('collectors')];
  expect(JSON.stringify(seenByAll)).not.toMatch(/monex/i);

  await client.call('PUT', 'profile', { brands: [MONEX, { name: 'Money' }] });
  const { next_run_at: due } = await portal.get('collectors/phishing');
  expect(Date.parse(due)).toBeLessThanOrEqual(Date.now());
  expect((await collect('phishing')).last_counts?.added).toBe(1);
});

describe('a watched folder', () => {
  test('new and changed files are imported once, and links are not followed', async () => {
    const { portal, collect } = await collectingPortal();
    const [folder, outside] = [scratchFolder(), scratchFolder()];
    mkdirSync(path.join(folder, 'feeds'));
    const feed = path.join(folder, 'feeds', 'news.xml');
    writeFileSync(feed, rssOf('<title>A</title>'));
    writeFileSync(path.join(folder, 'notes.txt'), 'Lunch at one');
    writeFileSync(path.join(folder, 'next.xml.part'), rssOf('<title>Unfinished</title>'));
    writeFileSync(path.join(outside, 'private.xml'), rssOf('<title>Private</title>'));
    symlinkSync(outside, path.join(folder, 'link'), 'junction');

    const first = await collect('folder', { folder });
    expect(first).toMatchObject({ health: 'healthy', total_added: 1 });
    expect(first.last_note).toContain('1 file passed over. notes.txt');
    expect((await collect('folder')).last_counts).toMatchObject({ added: 0, unchanged: 0 });
    writeFileSync(feed, rssOf('<title>A</title>', '<title>B</title>'));
    await collect('folder');
    expect((await portal.names('signals')).toSorted()).toEqual(['A', 'B']);
  });

  test("on a team portal it must be within the operator's root", async () => {
    const [root, outside] = [scratchFolder(), scratchFolder()];
    symlinkSync(outside, path.join(root, 'link'), 'junction');
    const closed = await collectingPortal({ confinement: { root: undefined } });
    await expect(closed.turnOn('folder', { folder: root })).rejects.toThrow('--watch-root');
    const { turnOn } = await collectingPortal({ confinement: { root } });
    for (const folder of [outside, path.join(root, 'link'), `${root}${path.sep}..`]) {
      await expect(turnOn('folder', { folder })).rejects.toThrow('must be a folder within');
    }
    expect((await turnOn('folder', { folder: root })).enabled).toBe(true);
  });
});
