// The tour of a team portal: signing in, administration, a client without modules, and offline.
import { ADMIN, inviteNewcomer, NEWCOMER } from '../e2e/support/newcomer.ts';
import * as table from '../e2e/support/route-table.ts';
import { addPortal, ANALYST, logIn, signOut, test, untilSignedIn } from '../e2e/support/team.ts';
import { Camera } from './camera.ts';
import * as stops from './stops.ts';

test('team', async ({ launch, portal }) => {
  const { admin, values, register } = await inviteNewcomer(portal);
  const { client } = await (await portal.signIn(ANALYST)).call('POST', '/tokeninfo');
  const desktop = await launch();
  await addPortal(desktop, portal.url);
  const { page } = desktop;
  const camera = new Camera(desktop, 'team', values);
  await page.getByLabel('Email Address').waitFor();
  await camera.visit([...table.PUBLIC_ROUTES, stops.PASSWORD_STEP]);

  await register();
  await page.goto('app://watchfloor/login');
  await logIn(desktop, NEWCOMER);
  await page.getByRole('img', { name: 'QR code' }).waitFor();
  await camera.visit(table.ACTIVATION_ROUTES);

  await page.getByRole('button', { name: 'Back to login' }).click();
  await logIn(desktop, ADMIN);
  await untilSignedIn(desktop, ADMIN);
  await camera.visit([...table.ADMIN_ROUTES, ...stops.ADMIN_DIALOGS]);

  await admin.call('PATCH', `/v0/admin/clients/${client.id}`, { modules: [] });
  await signOut(desktop);
  await logIn(desktop, ANALYST);
  await untilSignedIn(desktop, ANALYST);
  await desktop.api('issue/incidents/', 'POST', { name: 'A supplier reports a stolen laptop' });
  await camera.visit([stops.UPSELL, stops.screenNamed('dashboard'), stops.ALERT_LIST]);

  await portal.stop();
  await page.getByText('You are offline').waitFor();
  await camera.visit(stops.OFFLINE);
});
