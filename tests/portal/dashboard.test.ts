import { expect, test } from 'vitest';
import { queueRequest, readFilters } from '#renderer/features/alerts/queue/queue-filters.ts';
import { changesSince, needsOf } from '#renderer/features/dashboard/counted-lists.ts';
import type { CountedList } from '#renderer/features/dashboard/counted-lists.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';
const inHours = (hours: number) => new Date(Date.now() + hours * 3_600_000).toISOString();

async function raise(portal: TestPortal, name: string, priority: string, change?: object) {
  const { id } = await portal.call('POST', ALERTS, { name, priority });
  if (change) await portal.call('PATCH', `${ALERTS}/${id}`, change);
}

async function namesByTitle(portal: TestPortal, lists: CountedList[]) {
  const found: Record<string, string[]> = {};
  for (const { title, paths, filter } of lists) {
    const names = await Promise.all(paths.map((path) => portal.names(path, filter)));
    found[title] = names.flat().toSorted();
  }
  return found;
}

test('an alert needs me if it is mine, or severe and nobody’s, or about to wake', async () => {
  const portal = await freshPortal();
  await raise(portal, 'Mine', 'low', { assignee: 'Owner' });
  await raise(portal, 'Mine, done', 'high', { assignee: 'Owner', status: 'resolved' });
  await raise(portal, 'Theirs', 'critical', { assignee: 'Robin' });
  await raise(portal, 'Severe', 'high');
  await raise(portal, 'Mild', 'medium');
  await raise(portal, 'Waking', 'critical', { snoozed_until: inHours(3) });
  await raise(portal, 'Asleep', 'critical', { snoozed_until: inHours(72), assignee: 'Owner' });
  const needs = needsOf('Owner');
  expect(await namesByTitle(portal, needs)).toMatchObject({
    'Assigned to me': ['Mine'],
    'Severe and unassigned': ['Severe'],
    'Snoozes ending in 24 hours': ['Waking'],
  });

  for (const { route, filter } of needs.filter(({ paths }) => paths.includes(ALERTS))) {
    const filters = readFilters(new URL(route, 'app://watchfloor').search);
    const request = queueRequest(filters, { userName: 'Owner', shiftEndedAt: null });
    const { ids } = await portal.get('queue', { view: request.view, filter: request.filter });
    expect(ids).toEqual([(await portal.only(ALERTS, filter)).id]);
  }
});

test('a takedown is overdue from the day after it was due, until it is finished', async () => {
  const portal = await freshPortal();
  const request = (name: string, due: string) =>
    portal.call('POST', 'issue/takedowns', { name, description: 'A fake shop', due_at: due });
  await request('Late', inHours(-48));
  await request('Due today', inHours(0));
  const { id } = await request('Cancelled', inHours(-48));
  await portal.call('PATCH', `issue/takedowns/${id}`, { status: 'Closed' });
  expect((await namesByTitle(portal, needsOf('Owner')))['Overdue takedowns']).toEqual(['Late']);
});

test('old intelligence that was imported just now is no change since the last shift', async () => {
  const portal = await freshPortal();
  const added = kevEntry('CVE-2026-90001', { dateAdded: inHours(0).slice(0, 10) });
  await portal.import(kevRelease([added, kevEntry('CVE-2020-90002', { dateAdded: '2020-03-20' })]));
  await portal.import([
    victim('New Clinic', { discovered: inHours(-1) }),
    victim('New Mill', { discovered: inHours(-1), activity: 'Manufacturing' }),
    victim('Old Clinic'),
  ]);
  const profile = { industry_sectors: ['Health'], technologies: ['Bastionware'] };
  await portal.call('PUT', 'profile', { ...profile, alerts_since: '2099-01-01' });
  await raise(portal, 'Raised', 'low');
  expect(await namesByTitle(portal, changesSince(inHours(-12)))).toMatchObject({
    'Alerts raised': ['Raised'],
    'Earlier alerts changed': [],
    'Newly exploited in my technologies': ['CVE-2026-90001'],
    'Victims relevant to me': ['New Clinic'],
  });
});

test('a client with no modules can count every list that needs none', async () => {
  const basic = await (await freshPortal()).asNewClient('Basic', { modules: [] });
  await raise(basic, 'Severe', 'high');
  const lists = [...needsOf('Basic'), ...changesSince(inHours(-1))];
  const found = await namesByTitle(
    basic,
    lists.filter(({ permission }) => !permission),
  );
  expect(found).toMatchObject({ 'Severe and unassigned': ['Severe'], 'Alerts raised': ['Severe'] });
});
