import { afterAll, beforeAll, expect, test } from 'vitest';
import { MODULES } from '#shared/permissions.ts';
import { ServedPortal } from '../support/served-portal.ts';

const ANA = 'ana@larkfield.example';

let portal: ServedPortal;
beforeAll(async () => {
  portal = await ServedPortal.start();
  await portal.addUser(ANA, 'ROLE_CLIENT_ANALYST', 'Larkfield');
});
afterAll(() => portal.close());

test('a user added from the command line signs in, as themselves and never as the owner', async () => {
  const ana = await portal.signIn(' Ana@Larkfield.example');
  expect(await ana.call('POST', '/tokeninfo')).toMatchObject({
    user_id: 2,
    sub: ANA,
    roles: ['ROLE_CLIENT_ANALYST'],
    modules: MODULES,
    client: { id: 2, name: 'Larkfield' },
    portal: { is_team: true },
  });
  expect((await portal.visitor().send('POST', '/tokeninfo')).status).toBe(401);
});
