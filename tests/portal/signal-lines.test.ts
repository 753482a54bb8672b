import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readDocument } from '#portal/formats/reading/document.ts';
import { signalLines } from '#portal/formats/signal-lines/signal-lines.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { freshPortal } from '../support/test-portal.ts';

const PASSWORD = 'Tr0ub4dor &"3';

function read(...records: (object | string)[]) {
  return signalLines.read(readDocument(Buffer.from(jsonLines(...records)), 'signals'));
}

test("a line's fields are stored, searchable and served, and only once", async () => {
  const portal = await freshPortal();
  const file = jsonLines(
    signalLine('post', {
      thread: { title: 'Auctions', path: '/market' },
      attributes: { email: 'ada[at]shop[.]example' },
      catalog: { source: 'Cinder Forum', locations: ['UK'] },
      tlp: 'tlp:amber+strict',
    }),
    { Text: 'Hello all', '@timestamp': 1_772_359_200, Channel: 'Leaks', Collector: 'telegram' },
  );
  expect(await portal.import(file)).toMatchObject({ added: 2, skipped: 0 });
  expect(await portal.import(file)).toMatchObject({ added: 0, updated: 0, unchanged: 2 });

  expect(await portal.only('signals', 'ada@shop.example')).toMatchObject({
    category: 'forum',
    tlp: 'AMBER+STRICT',
    thread: { title: 'Auctions', path: '/market' },
    catalog: { source: 'Cinder Forum', locations: [{ name: 'United Kingdom' }] },
  });
  expect(await portal.only('signals', 'channel.title:leaks')).toMatchObject({
    title: 'Hello all',
    timestamp: '2026-03-01T10:00:00.000Z',
  });
});

test('a bad line is skipped and reported by number, and the rest load', () => {
  const drafts = read(
    '{"title": "cut off',
    signalLine('good'),
    '',
    signalLine('bad date', { timestamp: 'soon' }),
    signalLine('huge', { text: 'x'.repeat(17 * 1024 * 1024) }),
    `${JSON.stringify(signalLine('with a trailing comma'))},`,
  );
  expect(drafts?.signals).toHaveLength(2);
  expect(drafts?.skipped).toEqual([
    { record: 'line 1', reason: 'It is not valid JSON' },
    { record: 'line 4', reason: expect.stringContaining('"soon" is not a date') },
    { record: 'line 5', reason: 'It is over the limit of 16 MB for one line' },
  ]);
});

test('a password survives nowhere but as its mask and its hash', () => {
  const credential = {
    username: 'ada',
    leaked_password: PASSWORD,
    url: `https://shop.example/in?p=${encodeURIComponent(PASSWORD)}`,
  };
  const drafts = read(
    signalLine('log', {
      credential,
      text: `ada:${PASSWORD}`,
      raw: { line: JSON.stringify(credential) },
    }),
    signalLine('elsewhere', { raw: { Password: 'Tr0ub4dor-2', [PASSWORD]: 1, pwd: PASSWORD } }),
    signalLine('labelled', {
      text: 'USER: ada\nPASS: Tr0ub4dor-3\nftp://ada:Tr0ub4dor-4@a.example',
    }),
    signalLine('bad', { credential, timestamp: PASSWORD }),
    '{"credential": {"leaked_password": Tr0ub4dor-5}}',
  );
  expect(drafts?.signals[0]?.fields.credential).toMatchObject({
    username: 'ada',
    leaked_password: '********',
    hash: hash('sha256', PASSWORD),
  });
  expect(drafts?.skipped).toHaveLength(2);
  expect(JSON.stringify(drafts)).not.toContain('Tr0ub4dor');
});

test('two passwords for one account are two signals', () => {
  const drafts = read(
    { credential: { username: 'ada', password: 'one' } },
    { credential: { username: 'ada', password: 'two' } },
  );
  expect(new Set(drafts?.signals.map(({ key }) => key)).size).toBe(2);
});

test("a scanner's lines are not taken for signals", () => {
  const probe = {
    timestamp: '2026-03-01T10:00:00Z',
    title: 'Log in',
    url: 'https://a.example',
    port: '443',
    status_code: 200,
  };
  expect(read(probe, probe)).toBeUndefined();
  expect(read({ host: 'a.example', source: 'crtsh' })).toBeUndefined();
});
