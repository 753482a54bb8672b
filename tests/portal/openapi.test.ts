import { expect, test } from 'vitest';
import { COLLECTIONS } from '#portal/collections/collections.ts';
import { ROUTES } from '#portal/http/routes/routes.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { freshPortal } from '../support/test-portal.ts';

test('the OpenAPI document has every route, and no dangling reference', async () => {
  const document = await (await freshPortal()).get('openapi.json');
  const missing = ROUTES.filter(({ path, method }) => !document.paths[`/api${path}`]?.[method]);
  expect(missing).toEqual([]);
  const referenced = [...JSON.stringify(document).matchAll(/#\/components\/schemas\/(\w+)/g)].map(
    ([, name]) => name,
  );
  expect(referenced.filter((name) => !document.components.schemas[name])).toEqual([]);
  expect(document.components.schemas.incidents.properties).toHaveProperty('client_state');
});

test('every list answers in the shape that it declares, with or without a trailing slash', async () => {
  const portal = await freshPortal();
  await portal.call('PUT', 'profile', { technologies: ['Bastionware'], names: ['Larkfield'] });
  await portal.import(kevRelease([kevEntry('CVE-2099-0001')]));
  await portal.import([victim('Larkfield')]);
  for (const { path } of Object.values(COLLECTIONS)) {
    const route = ROUTES.find((each) => each.method === 'get' && each.path === `/v0/${path}`);
    const page = await portal.get(`${path}/`);
    expect(route?.response.safeParse(page)).toMatchObject({ success: true });
    expect(await portal.get(path)).toEqual(page);
  }
});
