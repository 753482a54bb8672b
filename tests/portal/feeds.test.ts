import { expect, test } from 'vitest';
import { readFile } from '#portal/formats/formats.ts';
import { rssFeed, rssItem } from '../support/invented-signals.ts';
import { hasRealData, realFile } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

function read(text: string) {
  return readFile(Buffer.from(text), 'feed');
}

test('items with an odd zone, no title, no date or the same date all arrive, once', async () => {
  const portal = await freshPortal();
  const pubDate = 'Tue, 07 Jul 2026 09:00:00 CEST';
  const items = [
    rssItem({ title: 'A', pubDate }),
    rssItem({ description: 'B has only text.', pubDate: 'Mon, 06 Jul 2026 09:00:00 GMT' }),
    rssItem({ title: 'C' }),
  ];
  expect(await portal.import(rssFeed(...items))).toMatchObject({ added: 3 });
  const undated = await portal.only('signals', 'undated:true');

  const nextPoll = rssFeed(rssItem({ title: 'D', pubDate }), ...items);
  expect(await portal.import(nextPoll)).toMatchObject({ added: 1, updated: 0, unchanged: 3 });
  expect(await portal.import(nextPoll)).toMatchObject({ added: 0, updated: 0, unchanged: 4 });

  expect((await portal.names('signals')).toSorted()).toEqual(['A', 'B has only text.', 'C', 'D']);
  expect((await portal.only('signals', 'title:A')).timestamp).toBe('2026-07-07T07:00:00.000Z');
  expect(undated).toMatchObject({ title: 'C', published_at: null, timestamp: undated.ingested_at });
  expect(await portal.only('signals', 'undated:true')).toEqual(undated);
  expect(await portal.names('catalog/sources')).toEqual(['Harbour Watch']);
});

test('HTML becomes plain text, and text that only looks like it stays whole', () => {
  const html =
    '<p>One &amp; <a href="https://a.example">two</a></p><script>run()</script><img src="x">';
  const { signals } = read(
    rssFeed(rssItem({ title: 'Overflow in Vec&lt;u8&gt;', description: `<![CDATA[${html}]]>` })),
  );
  expect(signals[0]?.fields).toMatchObject({ title: 'Overflow in Vec<u8>', text: 'One & two' });
});

test('different items that share an id are both kept', () => {
  const { signals } = read(
    rssFeed(rssItem({ guid: '1', title: 'A' }), rssItem({ guid: '1', title: 'B' })),
  );
  expect(new Set(signals.map(({ key }) => key)).size).toBe(2);
});

test('an item with an unreadable date is kept, with a note', () => {
  const { signals, notes } = read(rssFeed(rssItem({ title: 'A', pubDate: 'last week' })));
  expect(signals[0]?.fields.undated).toBe(true);
  expect(notes).toEqual(['Kept 1 item as undated: "last week" is not a date.']);
});

const WHOLE = rssFeed(rssItem({ title: 'A' }), rssItem({ title: 'B' }));

test.each([
  [
    'cut off',
    WHOLE.slice(0, WHOLE.indexOf('<title>B')),
    'is truncated: its RSS feed ends too early',
  ],
  [
    'with entities',
    WHOLE.replace('<rss', '<!DOCTYPE rss [<!ENTITY a "b">]><rss'),
    'declares XML entities',
  ],
  ['too deep', rssFeed('<a>'.repeat(300) + '</a>'.repeat(300)), 'deeper than the limit of 200'],
  ['replaced by an error page', '<html><title>504 Gateway Time-out</title></html>', 'an HTML page'],
])('a feed %s is refused by name', (_, text, message) => {
  expect(() => read(text)).toThrow(message);
});

test.skipIf(!hasRealData)('real feeds import whole, and a second pass adds nothing', async () => {
  const portal = await freshPortal();
  const reports = await portal.importPaths(realFile('feeds'));
  expect(Object.fromEntries(reports.map(({ file, added }) => [file, added]))).toEqual({
    'feeds/bleepingcomputer.xml': 12,
    'feeds/cisa-cybersecurity-advisories.xml': 10,
    'feeds/crowdstrike.xml': 10,
    'feeds/databreaches.xml': 10,
    'feeds/jvndb_new.rdf': 2,
    'feeds/microsoftsecurity.xml': 10,
    'feeds/rustsec.atom.xml': 10,
  });
  const again = await portal.importPaths(realFile('feeds'));
  expect(again.filter(({ added, updated }) => added + updated > 0)).toEqual([]);

  expect(await portal.total('signals', 'undated:true')).toBe(0);
  expect(await portal.total('catalog/sources')).toBe(7);
  expect(await portal.only('signals', 'title:"2025 Frost"')).toMatchObject({
    title: 'CrowdStrike Ranked #1 in 2025 Frost Radar™ for MDR',
    catalog: { source: 'crowdstrike.com Blog' },
  });
  expect(await portal.only('signals', 'CVE-2023-0078')).toMatchObject({
    timestamp: '2023-11-02T02:57:00.000Z',
    language: 'ja',
  });
  const article = await portal.only('signals', 'title:"Disrupting active exploitation"');
  expect(article.text.length).toBeGreaterThan(10 * article.summary.length);
});
