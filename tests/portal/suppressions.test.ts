import { expect, test } from 'vitest';
import { Database } from '#portal/store/database.ts';
import { triage } from '#portal/store/migrations/007-triage.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { raiseAlert } from '../support/requests.ts';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const ALERTS = 'issue/incidents';
const PROFILE = { names: ['Larkfield'], technologies: ['Bastionware'], alerts_since: null };
const SUPPRESS = { status: 'resolved', reason: 'false_positive', suppress: 'client' };
const SECOND = kevEntry('CVE-2099-0002');

async function portalWithAlert() {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', PROFILE);
  await portal.import(kevRelease([kevEntry('CVE-2099-0001')]));
  return { portal, path: `${ALERTS}/${(await portal.only(ALERTS)).id}` };
}

function release(portal: TestPortal, ...entries: object[]) {
  return portal.import(kevRelease(entries, '2026-07-01T12:00:00.000Z'));
}

test('a suppressed product raises no more alerts, until removal raises what was held back', async () => {
  const { portal, path } = await portalWithAlert();
  await portal.call('PATCH', path, SUPPRESS);
  await release(portal, SECOND, kevEntry('CVE-2099-0003', { product: 'MailGate' }));
  expect((await portal.only(ALERTS, 'status:new')).iocs).toBe('CVE-2099-0003');

  const { data } = await portal.get('suppressions');
  expect(data).toMatchObject([
    { kind: 'product', value: 'Bastionware EdgeGate', reason: 'false_positive', findings: 1 },
  ]);
  expect(await portal.call('DELETE', `suppressions/${data[0].id}`)).toEqual({ raised: 1 });
  expect(await portal.only(ALERTS, 'CVE-2099-0002')).toMatchObject({
    status: 'new',
    vulnerabilities: [{ name: 'CVE-2099-0002' }],
  });
  await portal.call('PUT', 'profile', { names: ['Larkfield Health'] });
  expect(await portal.total(ALERTS)).toBe(3);
});

test('undoing the change withdraws its suppression', async () => {
  const { portal, path } = await portalWithAlert();
  await portal.call('PATCH', path, { ...SUPPRESS, change_id: 'a mistake' });
  await release(portal, SECOND);
  await portal.call('POST', `${ALERTS}/undo`, { change_id: 'a mistake' });
  expect((await portal.get('suppressions')).total).toBe(0);
  expect(await portal.total(ALERTS, 'status:new')).toBe(2);
});

test('a namesake on a leak site stays quiet for any group, and the real name still alerts', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', PROFILE);
  await portal.import([victim('Larkfield Bakery')]);
  await portal.call('PATCH', `${ALERTS}/${(await portal.only(ALERTS)).id}`, SUPPRESS);
  await portal.import([victim('LARKFIELD bakery', { group: 'ashgate' }), victim('Larkfield')]);
  expect((await portal.only(ALERTS, 'status:new')).priority).toBe('critical');
});

test('a suppression is for one client, unless alerts management makes it portal-wide', async () => {
  const { portal, path } = await portalWithAlert();
  const other = await portal.asNewClient('Northwind');
  await other.call('PUT', 'profile', PROFILE);
  await portal.call('PATCH', path, SUPPRESS);
  await release(portal, SECOND);
  expect(await other.total(ALERTS)).toBe(2);
  expect((await other.get('suppressions')).total).toBe(0);
  const [own] = (await portal.get('suppressions')).data;
  expect((await other.send('DELETE', `suppressions/${own.id}`)).status).toBe(404);

  const wide = { ...SUPPRESS, suppress: 'portal' };
  const [theirs] = await other.list(ALERTS);
  expect((await other.send('PATCH', `${ALERTS}/${theirs.id}`, wide)).status).toBe(403);
  const principal = { ...portal.principal, modules: ['SERVICE_PREMIUM'] as const };
  const withoutModule = new TestPortal(portal.portal, portal.database, principal);
  expect((await withoutModule.send('PATCH', path, wide)).status).toBe(402);

  await portal.call('PATCH', path, wide);
  await release(portal, kevEntry('CVE-2099-0004'));
  expect(await other.total(ALERTS, 'status:new')).toBe(2);
  const { data } = await other.get('suppressions');
  expect(data).toMatchObject([{ client: null, alert_id: null, findings: 1 }]);
  expect((await other.send('DELETE', `suppressions/${data[0].id}`)).status).toBe(403);
});

test('only a false positive or an own asset that a rule raised can be suppressed', async () => {
  const { portal, path } = await portalWithAlert();
  const handled = await portal.send('PATCH', path, { ...SUPPRESS, reason: 'handled' });
  expect(handled.body.message).toContain('false_positive or own_asset');
  const manual = await portal.send('PATCH', `${ALERTS}/${(await raiseAlert(portal)).id}`, SUPPRESS);
  expect(manual.body.message).toContain('Only an alert that a rule raised');
  expect(await portal.total(ALERTS, 'status:new')).toBe(2);
});

test("an analyst's priority outlasts a newer release, whose own is kept beside it", async () => {
  const { portal, path } = await portalWithAlert();
  await portal.call('PATCH', path, { priority: 'low' });
  await release(portal, kevEntry('CVE-2099-0001', { knownRansomwareCampaignUse: 'Known' }));
  expect(await portal.get(path)).toMatchObject({ priority: 'low', original_priority: 'critical' });
});

test('alerts from before the triage migration open whole, and can be suppressed', async () => {
  const { portal, path } = await portalWithAlert();
  await portal.import([victim('Larkfield Bakery')]);
  await portal.call('PATCH', path, { status: 'acknowledged', assignee: 'Owner', note: 'Seen' });
  await raiseAlert(portal);
  const withoutChangeIds = async () =>
    JSON.stringify(await portal.list(ALERTS), (key, value) => (key === 'change_id' ? null : value));
  const before = await withoutChangeIds();

  const db = new Database(portal.database);
  await db.write(() => {
    db.runScript(`
      DROP TABLE alert_changes;
      DROP TABLE suppressions;
      UPDATE records
      SET data = json_remove(data, '$.subjects', '$.snoozed_until', '$.original_priority',
        '$.client_state[0].activities[1].change_id', '$.client_state[0].activities[1].undone_at')
      WHERE collection IN ('incidents', 'findings')`);
    triage(db);
  });
  db.close();

  expect(await withoutChangeIds()).toBe(before);
  expect((await portal.call('PATCH', path, SUPPRESS)).client_state[0].assignee).toBe('Owner');
  expect((await portal.get('suppressions')).data).toMatchObject([
    { value: 'Bastionware EdgeGate' },
  ]);
});
