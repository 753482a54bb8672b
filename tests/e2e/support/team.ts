import { expect } from '@playwright/test';
import { PASSWORD, ServedPortal } from '../../support/served-portal.ts';
import type { Desktop } from './desktop.ts';
import { test as base } from './fixtures.ts';

export const ANALYST = 'analyst@acme.example';

/** Adds `portal`: a real `watchfloor serve`, which knows `ANALYST` of the client Acme. */
export const test = base.extend<{ portal: ServedPortal }>({
  async portal({}, use) {
    const portal = await ServedPortal.start();
    await portal.addUser(ANALYST, 'ROLE_CLIENT_ANALYST', 'Acme');
    await use(portal);
    await portal.close();
  },
});

export const button = ({ page }: Desktop, name: string) =>
  page.getByRole('button', { name, exact: true });
export const field = ({ page }: Desktop, name: string) => page.getByLabel(name, { exact: true });

/** From the welcome page of a new data folder to the portal's login page. */
export async function addPortal(desktop: Desktop, address: string) {
  const { page } = desktop;
  await page.getByRole('button', { name: 'Add a team portal…' }).click();
  await page.getByLabel('Address').fill(address);
  await page.getByLabel('Name (optional)').fill('Team');
  desktop.page = await desktop.newWindow(() =>
    page.getByRole('button', { name: 'Add portal' }).click(),
  );
}

export async function enterAddress({ page }: Desktop, username: string) {
  await page.getByLabel('Email Address').fill(username);
  await page.getByRole('button', { name: 'Continue' }).click();
}

export async function logIn(desktop: Desktop, username = ANALYST, password = PASSWORD) {
  await enterAddress(desktop, username);
  await desktop.page.getByLabel('Password', { exact: true }).fill(password);
  await desktop.page.getByRole('button', { name: 'Log in' }).click();
}

export async function untilSignedIn({ page }: Desktop, username = ANALYST) {
  await expect(page.getByRole('button', { name: 'Account' })).toHaveAttribute('title', username);
}

export async function offlineStatus({ page }: Desktop) {
  return (await page.evaluate(() => window.watchfloor.request('offline:read-status'))).value;
}

/** Until then, work offline may be refused. */
export async function untilTicketsAreKept(desktop: Desktop) {
  await expect.poll(async () => (await offlineStatus(desktop)).currentAt).toBeTruthy();
}

export async function signOut({ page }: Desktop) {
  await page.getByRole('button', { name: 'Account' }).click();
  await page.getByRole('menuitem', { name: 'Sign out…' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Sign out' }).click();
  await page.getByLabel('Email Address').waitFor();
}

/** Takes a desktop that has just started on a new data folder to the portal's queue. */
export async function joinTeam(desktop: Desktop, portal: ServedPortal, username = ANALYST) {
  await addPortal(desktop, portal.url);
  await logIn(desktop, username);
  await untilSignedIn(desktop, username);
  await desktop.openQueue();
}

/** As the system does: it starts the app again, which hands the link to the one that is running. */
export async function openLink({ app }: Desktop, link: string) {
  await app.evaluate(
    (electron, route) => {
      electron.app.emit('second-instance', {}, [], '', { paths: [], route });
    },
    link.replace('watchfloor://', '/'),
  );
}

export { expect };
