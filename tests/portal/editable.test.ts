import { expect, test } from 'vitest';
import { freshPortal } from '../support/test-portal.ts';

test('a record is called editable exactly when its reader may change it', async () => {
  const admin = await freshPortal();
  const analyst = await admin.asNewClient('Acme', { roles: ['ROLE_CLIENT_ANALYST'] });
  const user = await admin.asNewClient('Basic', { roles: ['ROLE_CLIENT_USER'] });
  const common = await admin.call('POST', 'catalog/threat_actors/', { name: 'Shared Heron' });
  const own = await analyst.call('POST', 'catalog/threat_actors/', { name: 'Private Heron' });

  const cases = [
    [admin, common, true],
    [analyst, own, true],
    [analyst, common, false],
    [user, common, false],
  ] as const;
  for (const [reader, { id }, expected] of cases) {
    const route = `catalog/threat_actors/${id}`;
    expect((await reader.call('GET', `${route}?include=editable`)).editable).toBe(expected);
    const { status } = await reader.send('PATCH', route, { description: 'Changed' });
    expect(status).toBe(expected ? 200 : 403);
  }
});
