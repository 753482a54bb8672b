import { PASSWORD } from '../support/served-portal.ts';
import { openRoute, sampleValues, type RouteValues } from './support/open-route.ts';
import * as table from './support/route-table.ts';
import { addPortal, expect, logIn, test, untilSignedIn } from './support/team.ts';

const ADMIN = 'admin@portal.example';
const NEWCOMER = 'new@acme.example';

const tokenOf = (link: string) => /token=([\w-]+)/.exec(link)?.[1] ?? '';

test('every route, alias and redirect lands on its page, with no error', async ({
  launch,
  portal,
}) => {
  test.slow();
  const desktop = await launch();
  const openAll = async (rows: table.RouteCase[], values: RouteValues) => {
    for (const row of rows) {
      await test.step(row.route, async () => {
        await openRoute(desktop, row, values);
        await expect(desktop.page.getByRole('heading', { name: 'Sorry' })).toHaveCount(0);
        expect(desktop.errors).toEqual([]);
      });
    }
  };

  await desktop.openSample();
  const sample = await sampleValues(desktop);
  await openAll([...table.SAMPLE_ROUTES, ...table.OTHER_WINDOW_ROUTES], sample);

  const { id, client } = await portal.addUser(ADMIN, 'ROLE_ADMIN', 'Portal');
  const admin = await portal.signIn(ADMIN);
  const newcomer = { email: NEWCOMER, role: 'ROLE_CLIENT_USER', client_id: client.id };
  const invited = await admin.call('POST', '/v0/admin/users', { ...newcomer, force_2fa: true });
  const reset = await admin.call('POST', `/v0/admin/users/${id}/reset`);
  const invitation = tokenOf(invited.invitation.link);
  const team = { invitation, reset: tokenOf(reset.link), newcomer: NEWCOMER };

  await desktop.page.goto('app://watchfloor/welcome');
  await addPortal(desktop, portal.url);
  await desktop.page.getByLabel('Email Address').waitFor();
  await openAll(table.PUBLIC_ROUTES, team);

  const person = { firstname: 'New', lastname: 'User', password: PASSWORD };
  await portal.visitor().call('PUT', `/auth/token/complete_registration/${invitation}`, person);
  await desktop.page.getByRole('button', { name: 'OK' }).click();
  await logIn(desktop, NEWCOMER);
  await desktop.page.getByRole('img', { name: 'QR code' }).waitFor();
  await openAll(table.ACTIVATION_ROUTES, team);

  await desktop.page.getByRole('button', { name: 'Back to login' }).click();
  await logIn(desktop, ADMIN);
  await untilSignedIn(desktop, ADMIN);
  await openAll(table.ADMIN_ROUTES, team);
});
