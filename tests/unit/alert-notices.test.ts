import { describe, expect, onTestFinished, test } from 'vitest';
import type { Threshold } from '#shared/ipc/windows.ts';
import { noticeOf, type Arrivals, type Notice } from '../../src/main/notifications/alert-notice.ts';
import { AlertWatcher } from '../../src/main/notifications/alert-watcher.ts';
import { BADGE_SIZE, badgeBitmap } from '../../src/main/notifications/badge-bitmap.ts';
import { kevEntry, kevRelease } from '../support/invented-data.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

function bodyOf(name: string, changes: Partial<Arrivals['first'][number]> = {}) {
  const alert = { id: 7, name, tlp: null, category: null, subcategory: null, ...changes };
  return noticeOf({ counts: { high: 1 }, first: [alert] })?.body;
}

describe("a notice's text", () => {
  test.each([
    ['See https://signin.bad.example/reset', 'See hxxps://signin.bad[.]example/reset'],
    ['At https://bad.example/a?t=s3cret/b#c now', 'At hxxps://bad[.]example/a now'],
    ['Found ann@larkfield.example:hunter2', 'Found (address)'],
    ['Paste has password: correct horse', 'Paste has password (hidden)'],
    ['Leaked ghp_0123456789abcdefghijABCD today', 'Leaked (hidden) today'],
    ['<a href="x">Pay\nnow\u202e</a>', '‹a href="x"›Pay now ‹/a›'],
    ['CVE-2024-21762: FortiOS Out-of-Bound Write', 'CVE-2024-21762: FortiOS Out-of-Bound Write'],
  ])('is inert and holds no secret: %j', (name, shown) => expect(bodyOf(name)).toBe(shown));

  test('names a restricted or personal alert by its number only', () => {
    expect(bodyOf('Merger', { tlp: 'RED' })).toBe('Alert #7 (TLP:RED)');
    expect(bodyOf('ann', { subcategory: 'Credentials leak' })).toBe('Alert #7 (personal data)');
  });

  test('is cut short', () => {
    expect(bodyOf('word '.repeat(500))).toHaveLength(111);
  });
});

describe('the watcher', () => {
  /** Watches a portal that holds one critical alert already. */
  async function watch(threshold: Threshold = 'high') {
    const portal = await freshPortal();
    const colleague = new TestPortal(portal.portal, portal.database, {
      ...portal.principal,
      name: 'A colleague',
    });
    const raise = (name: string, priority: string, author = colleague) =>
      author.call('POST', 'issue/incidents/', { name, priority });
    await raise('There at start-up', 'critical');

    const seen = { count: 0, notices: [] as Notice[] };
    const watcher = new AlertWatcher({
      ask: async (path, init) => (await portal.fetch(`..${path}`, init)).json(),
      threshold: () => threshold,
      onCount: (count) => (seen.count = count),
      onNotice: (notice) => seen.notices.push(notice),
    });
    onTestFinished(() => watcher.stop());
    await watcher.start();
    return { portal, watcher, seen, raise };
  }

  test('counts the alerts that were there at start-up, and never announces them', async () => {
    const { portal, watcher, seen } = await watch();
    await watcher.check();
    expect(seen).toEqual({ count: 1, notices: [] });
    const { id } = await portal.only('issue/incidents');
    for (const [status, count] of [
      ['resolved', 0],
      ['new', 1],
    ]) {
      await portal.call('PATCH', `issue/incidents/${id}`, { status });
      await watcher.check();
      expect(seen).toEqual({ count, notices: [] });
    }
  });

  test('announces alerts that arrive together once, led by the most urgent', async () => {
    const { watcher, seen, raise } = await watch();
    for (const name of ['One', 'Two', 'Three']) await raise(name, 'high');
    await raise('Mild', 'medium');
    const { id } = await raise('Worst', 'critical');
    await watcher.check();
    await watcher.check();
    expect(seen.notices).toEqual([
      {
        title: '4 new alerts: 1 critical, 3 high',
        body: 'Worst\nOne\nTwo\nand 1 other',
        route: `/incidentmanagement/alert/issue/${id}`,
      },
    ]);
  });

  test("announces what a rule finds in the analyst's import, and not what they wrote", async () => {
    const { portal, watcher, seen, raise } = await watch();
    await portal.call('PUT', 'profile', { technologies: ['Bastionware'], alerts_since: null });
    await raise('My own', 'critical', portal);
    await portal.import(kevRelease([kevEntry('CVE-2099-0001')]));
    await watcher.check();
    expect(seen.notices).toMatchObject([
      { title: 'New high-priority alert', body: expect.stringContaining('CVE-2099-0001') },
    ]);
  });

  test.each<[Threshold, string[]]>([
    ['off', []],
    ['critical', ['New critical alert']],
    ['medium', ['2 new alerts: 1 critical, 1 medium']],
  ])('keeps to the threshold "%s"', async (threshold, titles) => {
    const { watcher, seen, raise } = await watch(threshold);
    for (const priority of ['low', 'medium', 'critical']) await raise(priority, priority);
    await watcher.check();
    expect(seen.notices.map(({ title }) => title)).toEqual(titles);
    expect(seen.count).toBe(4);
  });

  test('clears the badge at a sign-out, and finds no news at the next sign-in', async () => {
    const { watcher, seen, raise } = await watch();
    watcher.forget();
    expect(seen.count).toBe(0);
    await raise('While signed out', 'critical');
    await watcher.check();
    expect(seen).toEqual({ count: 2, notices: [] });
  });
});

test('the taskbar badge draws each count differently, up to "+99"', () => {
  const pictures = Array.from({ length: 150 }, (_, count) => badgeBitmap(count + 1));
  expect(new Set(pictures.map((picture) => picture.toString('hex'))).size).toBe(100);
  expect(pictures[0]).toHaveLength(BADGE_SIZE * BADGE_SIZE * 4);
});
