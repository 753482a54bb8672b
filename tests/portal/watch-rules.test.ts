import { readFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { ALERT_SUBCATEGORIES } from '#shared/alert-subcategories.ts';
import { DAILY_CAP } from '#shared/api/watch-rules.ts';
import { jsonLines, signalLine } from '../support/invented-signals.ts';
import { projectRoot } from '../support/real-data.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';
const PROFILE = {
  names: ['Larkfield Health', 'Ларкфилд'],
  brands: [{ name: 'Access Harbour', domains: ['larkfield.example'] }],
};
const RULE = {
  name: 'Heron',
  filter: 'heron',
  subcategory: 'Targeting Disclosure',
  priority: 'high',
};

function post(id: string, text: string, changes = {}) {
  return signalLine(id, { category: 'forum', text, ...changes });
}

function manyPosts(prefix: string, count: number, text = 'heron') {
  const minute = (at: number) => new Date(Date.UTC(2026, 2, 1, 0, at)).toISOString();
  return jsonLines(
    ...Array.from({ length: count }, (_, at) =>
      post(`${prefix}${at}`, text, { timestamp: minute(at) }),
    ),
  );
}

describe('built-in rules', () => {
  const CASES: [text: string, subcategory: string | undefined][] = [
    ['Selling passport scans and accounts from Larkfield Health', 'Personal ID Selling'],
    ['Продам сканы паспортов клиентов Ларкфилда', 'Personal ID Selling'],
    ['WTS RDP access to vpn.larkfield[.]example', 'Account Selling'],
    ['Продаю доступ в Ларкфилд', 'Account Selling'],
    ['Leaked: patient records of LARKFIELD HEALTH', 'Personal Information Exposure'],
    ['Слив персональных данных larkfield.example', 'Personal Information Exposure'],
    ['Dump of Larkfield Health source code', 'Confidential Information Leak'],
    ['Выложили внутренние документы Ларкфилда', 'Confidential Information Leak'],
    ['Next target: Larkfield Health. DDoS on Monday', 'Targeting Disclosure'],
    ['Следующая цель — Ларкфилд', 'Targeting Disclosure'],
    ['Tango down https://www.larkfield.example/', 'Hacktivism activity'],
    ['Положили сайт Ларкфилда', 'Hacktivism activity'],
    ['Made a fake Larkfield Health channel', 'Channel Impersonation'],
    ['Поддельный канал Ларкфилд', 'Channel Impersonation'],
    ['Selling a fake Larkfield Health profile', 'Account Impersonation'],
    ['Пишу от имени директора Ларкфилда', 'Account Impersonation'],
    ['Need a phishing kit for Larkfield Health', 'Underground activity'],
    ['Нужен чекер под larkfield.example', 'Underground activity'],
    ['Parking at Larkfield Health is free', undefined],
    ['Selling access to notlarkfield.example and larkfield.example.other.example', undefined],
    ['Selling a flat near Access Harbour', undefined],
    [`Larkfield Health opens a ward. ${'And so on. '.repeat(40)} Selling VPN access.`, undefined],
  ];
  let portal: TestPortal;

  beforeAll(async () => {
    portal = await TestPortal.open();
    await portal.call('PUT', 'profile', PROFILE);
    await portal.import(jsonLines(...CASES.map(([text], at) => post(`case${at}`, text))));
  });
  afterAll(() => portal.close());

  test.each(CASES)('%s is %s', async (text, subcategory) => {
    const at = CASES.findIndex(([each]) => each === text);
    const alerts = await portal.list(ALERTS, `rule:keyword-watch name:case${at}`);
    expect(alerts.map((alert) => alert.subcategory)).toEqual(subcategory ? [subcategory] : []);
  });

  test('an alert says which words matched, and quotes their passage', async () => {
    const alert = await portal.only(ALERTS, 'rule:keyword-watch name:case2');
    expect(alert.reasons).toEqual([
      'The post has your domain larkfield.example near "WTS" and "access".',
    ]);
    expect(alert.evidence[0]).toMatchObject({
      label: 'Passage',
      value: 'case2 · WTS RDP access to vpn.larkfield.example',
    });
  });

  test("each one's filter is valid, and finds what the rule found", async () => {
    for (const { filter, alerts_filter: raised, alerts } of (await portal.get('watch_rules'))
      .data) {
      const found = (await portal.list('signals', filter)).map(({ id }) => id);
      const ids = (await portal.list(ALERTS, raised)).map((alert) => alert.signal_id);
      expect([alerts, ids.length]).toEqual([2, 2]);
      expect(found).toEqual(expect.arrayContaining(ids));
    }
  });
});

test('a channel or an account that bears our name has one alert, however often it posts', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', PROFILE);
  const channel = {
    category: 'chat',
    channel: 'Larkfield Health Refunds',
    author: 'Larkfield Health Refunds',
  };
  await portal.import(
    jsonLines(
      post('a', 'Hello', channel),
      post('b', 'Hello again', channel),
      post('c', 'We are hiring', { author: 'larkfieldhealth_hr' }),
      post('d', 'Selling access to Larkfield Health', { category: 'news' }),
    ),
  );
  expect((await portal.names(ALERTS)).toSorted()).toEqual([
    'A channel in your name: Larkfield Health Refunds',
    'An account in your name: larkfieldhealth_hr',
  ]);
});

test('a built-in rule can be switched off and on again, but not changed or deleted', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', PROFILE);
  const route = 'watch_rules/account-selling';
  await portal.call('PATCH', route, { is_enabled: false });
  await portal.import(jsonLines(post('a', 'Selling stealer logs of Larkfield Health')));
  expect(await portal.total(ALERTS)).toBe(0);
  expect(await portal.call('PATCH', route, { is_enabled: true })).toMatchObject({ alerts: 1 });
  expect((await portal.send('PATCH', route, { priority: 'low' })).body.message).toContain(
    'copy it',
  );
  expect((await portal.send('DELETE', route)).status).toBe(400);
});

test('a built-in rule is capped too', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', PROFILE);
  await portal.import(manyPosts('spam', 30, 'Selling access to Larkfield Health'));
  expect(await portal.total(ALERTS)).toBe(DAILY_CAP + 1);
});

describe("an analyst's rule", () => {
  test('raises what its preview promised, grouped by thread or else by day', async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { alerts_since: '2026-01-01' });
    await portal.import(
      jsonLines(
        post('a', `${'Words before. '.repeat(30)}The heron lands.`, { thread: 'Birds' }),
        post('b', 'heron', { thread: 'Birds' }),
        post('c', 'heron'),
        post('old', 'heron', { timestamp: '2025-01-01T00:00:00Z' }),
        post('other', 'stoat'),
      ),
    );
    const preview = await portal.call('POST', 'watch_rules/preview', { filter: 'heron' });
    expect(preview).toMatchObject({ matches: 4, recent: 3, alerts: 3, groups: 2 });
    expect(await portal.total(ALERTS)).toBe(0);

    const { id } = await portal.call('POST', 'watch_rules', RULE);
    const alerts = await portal.list(ALERTS, '', { sort: 'name' });
    expect(alerts.map(({ group }) => group)).toEqual([
      'Heron: Birds',
      'Heron: Birds',
      'Heron: 2026-03-01',
    ]);
    expect(alerts[0]).toMatchObject({ subcategory: RULE.subcategory, priority: 'high' });
    expect(alerts[0].evidence[0].value).toMatch(/^….*The heron lands\.$/);
    expect((await portal.call('POST', 'watch_rules/preview', { filter: 'heron', id })).alerts).toBe(
      0,
    );
  });

  test('reads each new batch once, catches up after being off, and leaves its alerts when deleted', async () => {
    const portal = await freshPortal();
    await portal.import(jsonLines(post('first', 'stoat')));
    const route = `watch_rules/${(await portal.call('POST', 'watch_rules', RULE)).id}`;
    await portal.import(jsonLines(post('a', 'heron')));
    await portal.call('PATCH', route, { is_enabled: false });
    await portal.import(jsonLines(post('a', 'heron'), post('b', 'heron')));
    expect(await portal.total(ALERTS)).toBe(1);
    expect((await portal.call('PATCH', route, { is_enabled: true })).alerts).toBe(2);
    expect((await portal.call('PATCH', route, { filter: 'heron OR stoat' })).alerts).toBe(3);

    await portal.call('DELETE', route);
    await portal.import(jsonLines(post('c', 'heron')));
    expect([await portal.total(ALERTS), await portal.total('findings')]).toEqual([3, 0]);
  });

  test('that matches everything raises the newest, and one alert that says so', async () => {
    const portal = await freshPortal();
    await portal.import(manyPosts('stored', 250));
    const rule = await portal.call('POST', 'watch_rules', { ...RULE, filter: '*' });
    expect(rule).toMatchObject({ alerts: DAILY_CAP, is_capped: true });
    await portal.import(manyPosts('later', 250));
    await portal.call('PUT', 'profile', { names: ['Another name'] });
    const names = await portal.names(ALERTS);
    expect(names).toHaveLength(DAILY_CAP + 1);
    expect(names).toEqual(
      expect.arrayContaining(['Heron: stored249', 'The watch rule "Heron" matches too much']),
    );

    const resolved = await portal.only(ALERTS, 'name:stored249');
    await portal.call('PATCH', `${ALERTS}/${resolved.id}`, { status: 'resolved' });
    await portal.import(manyPosts('last', 2));
    expect(await portal.total(ALERTS, 'name:last*')).toBe(1);
  });

  test.each([
    [{ filter: 'colour:red' }, 'colour'],
    [{ filter: '(heron' }, 'never closed'],
    [{ filter: ' ' }, 'A rule needs a filter'],
    [{ subcategory: 'Gossip' }, 'subcategory'],
  ])('is refused with the cause: %j', async (change, cause) => {
    const portal = await freshPortal();
    const { status, body } = await portal.send('POST', 'watch_rules', { ...RULE, ...change });
    expect([status, body.message]).toEqual([400, expect.stringContaining(cause)]);
  });

  test("belongs to one client, reads only that client's signals, and needs alerts management", async () => {
    const portal = await freshPortal();
    const client = await portal.asNewClient('Harbour');
    const other = await portal.asNewClient('Other', { roles: ['ROLE_ANALYST'] });
    const { clientId } = client.principal;
    await client.import(jsonLines(post('own', 'heron')));
    await other.import(jsonLines(post('foreign', 'heron')));
    const as = (changes: object) =>
      new TestPortal(portal.portal, portal.database, { ...other.principal, ...changes });
    const analyst = as({ clientIds: [other.principal.clientId, clientId] });

    const forClient = `?client_id=${clientId}`;
    expect(
      (await analyst.call('POST', `watch_rules/preview${forClient}`, { filter: 'heron' })).matches,
    ).toBe(1);
    const { id } = await analyst.call('POST', `watch_rules${forClient}`, RULE);
    expect([await client.names(ALERTS), await other.names(ALERTS)]).toEqual([['Heron: own'], []]);
    expect((await other.send('DELETE', `watch_rules/${id}`)).status).toBe(404);
    expect((await other.send('GET', `watch_rules${forClient}`)).status).toBe(404);
    expect((await client.send('GET', 'watch_rules')).status).toBe(403);
    expect((await as({ modules: ['SERVICE_PREMIUM'] }).send('GET', 'watch_rules')).status).toBe(
      402,
    );
  });
});

test('the manual gives every subcategory a rule', () => {
  const manual = readFileSync(path.join(projectRoot, 'docs/watch-rules.md'), 'utf8');
  expect(ALERT_SUBCATEGORIES.filter((name) => !manual.includes(`| ${name} `))).toEqual([]);
});
