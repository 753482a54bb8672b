import { expect, test } from 'vitest';
import { freshPortal, TestPortal } from '../support/test-portal.ts';

const PATH = 'saved_searches';
const CLINICS = { name: 'Clinics', search: { q: 'clinic*', tab: 'signals', timeframe: 'last7d' } };

test('a search is saved, renamed, changed and deleted', async () => {
  const portal = await freshPortal();
  const { status, body: saved } = await portal.send('POST', PATH, CLINICS);
  expect(status).toBe(201);
  expect(saved.search).toEqual({ ...CLINICS.search, industries: [], locations: [] });
  const route = `${PATH}/${saved.id}`;

  await portal.call('PATCH', route, { name: ' CLINICS ' });
  expect(await portal.get(route)).toMatchObject({ name: 'CLINICS', search: saved.search });
  await portal.call('PATCH', route, { search: { q: 'hospital' } });
  expect((await portal.get(PATH)).data).toMatchObject([
    { name: 'CLINICS', search: { q: 'hospital', tab: null } },
  ]);

  await portal.call('DELETE', route);
  expect(await portal.get(PATH)).toEqual({ data: [], total: 0 });
});

test('a name that the user already has is refused, in any letter case', async () => {
  const portal = await freshPortal();
  await portal.call('POST', PATH, CLINICS);
  const other = await portal.call('POST', PATH, { ...CLINICS, name: 'Other' });
  const refusal = { status: 409, body: { message: 'You already have a search called "Clinics".' } };
  expect(await portal.send('POST', PATH, { ...CLINICS, name: 'clinics' })).toMatchObject(refusal);
  expect(await portal.send('PATCH', `${PATH}/${other.id}`, { name: 'clinics' })).toMatchObject(
    refusal,
  );
});

test('neither a colleague nor the same user at another client reaches a saved search', async () => {
  const portal = await freshPortal();
  const { id } = await portal.call('POST', PATH, CLINICS);
  const colleague = new TestPortal(portal.portal, portal.database, {
    ...portal.principal,
    userId: 9,
  });
  const elsewhere = await portal.asNewClient('Other', { userId: portal.principal.userId });

  for (const other of [colleague, elsewhere]) {
    expect((await other.get(PATH)).data).toEqual([]);
    expect((await other.send('GET', `${PATH}/${id}`)).status).toBe(404);
    expect((await other.send('PATCH', `${PATH}/${id}`, { name: 'Mine' })).status).toBe(404);
    expect((await other.send('DELETE', `${PATH}/${id}`)).status).toBe(404);
    expect((await other.send('POST', PATH, CLINICS)).status).toBe(201);
  }
  expect((await portal.get(PATH)).data).toMatchObject([{ id, name: 'Clinics' }]);
});

test('a refusal names the field at fault', async () => {
  const portal = await freshPortal();
  const faults = {
    name: { ...CLINICS, name: ' ' },
    'search.q': { ...CLINICS, search: { q: '' } },
    'search.tab': { ...CLINICS, search: { q: 'x', tab: 'mail' } },
    'search.timeframe': { ...CLINICS, search: { q: 'x', timeframe: 'soon' } },
  };
  for (const [field, input] of Object.entries(faults)) {
    const { status, body } = await portal.send('POST', PATH, input);
    expect([status, body.message.split(':')[0]]).toEqual([400, field]);
  }
});
