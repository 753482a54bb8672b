import { ADMIN, inviteNewcomer, NEWCOMER } from './support/newcomer.ts';
import { openRoute, sampleValues, type RouteValues } from './support/open-route.ts';
import * as table from './support/route-table.ts';
import { addPortal, expect, logIn, test, untilSignedIn } from './support/team.ts';

test('every route, alias and redirect lands on its page, with no error', async ({
  launch,
  portal,
}) => {
  test.slow();
  const desktop = await launch();
  const openAll = async (rows: table.RouteCase[], values: RouteValues) => {
    for (const row of rows.filter(({ isView }) => !isView)) {
      await test.step(row.route, async () => {
        await openRoute(desktop, row, values);
        expect(desktop.errors).toEqual([]);
      });
    }
  };

  await desktop.openSample();
  // Painting is much of the cost.
  await desktop.resize(1024, 640);
  const sample = await sampleValues(desktop);
  await openAll([...table.SAMPLE_ROUTES, ...table.OTHER_WINDOW_ROUTES], sample);

  const { values: team, register } = await inviteNewcomer(portal);
  await desktop.page.goto('app://watchfloor/welcome');
  await addPortal(desktop, portal.url);
  await desktop.page.getByLabel('Email Address').waitFor();
  await openAll(table.PUBLIC_ROUTES, team);

  await register();
  await desktop.page.getByRole('button', { name: 'OK' }).click();
  await logIn(desktop, NEWCOMER);
  await desktop.page.getByRole('img', { name: 'QR code' }).waitFor();
  await openAll(table.ACTIVATION_ROUTES, team);

  await desktop.page.getByRole('button', { name: 'Back to login' }).click();
  await logIn(desktop, ADMIN);
  await untilSignedIn(desktop, ADMIN);
  await openAll(table.ADMIN_ROUTES, team);
});
