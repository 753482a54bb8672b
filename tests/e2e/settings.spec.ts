import type { Page } from '@playwright/test';
import { TOTP } from 'otpauth';
import { IdentityProvider } from '../support/identity-provider.ts';
import { PASSWORD } from '../support/served-portal.ts';
import { seriousFaults, untilStill } from './support/accessibility.ts';
import type { Desktop } from './support/desktop.ts';
import { ANALYST, expect, joinTeam, test } from './support/team.ts';

const ADMIN = 'admin@vendor.example';
const NEW_PASSWORD = 'Another-horse-8-staple';

type Photograph = (page: Page, name: string) => Promise<void>;

/** The things that a user does on these screens. */
function screensOf(desktop: Desktop, photograph: Photograph) {
  const { page } = desktop;
  const sections = page.getByRole('navigation', { name: 'Settings' });
  const field = (label: string) => page.getByLabel(label, { exact: true });
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  return {
    page,
    sections,
    field,
    press,
    open: (name: string) => sections.getByRole('link', { name }).click(),
    rows: (name: string) => page.getByRole('table', { name }).locator('tbody tr'),
    send: async (values: Record<string, string>, button: string) => {
      for (const [label, value] of Object.entries(values)) await field(label).fill(value);
      await press(button);
    },
    confirm: async (name: string) => {
      await page.getByRole('alertdialog').getByRole('button', { name, exact: true }).click();
      await expect(page.getByRole('alertdialog')).toBeHidden();
    },
    inspect: async (name: string) => {
      await untilStill(page);
      await photograph(page, name);
      const dialogs = await page.getByRole('dialog').count();
      expect.soft(await seriousFaults(page, dialogs ? '[role=dialog]' : 'main'), name).toEqual([]);
    },
  };
}

test('an administrator sets up a client, its people and its scripts', async ({
  launch,
  portal,
  photograph,
}) => {
  await portal.addUser(ADMIN, 'ROLE_ADMIN', 'Vendor');
  const admin = await portal.signIn(ADMIN);
  const first = async (list: string) => (await admin.call('GET', `/v0/admin/${list}`)).data[0];
  const desktop = await launch();
  await joinTeam(desktop, portal, ADMIN);
  await desktop.resize(1280, 720);
  await desktop.goTo('/settings/admin/clients');
  const { page, field, press, open, rows, send, confirm, inspect } = screensOf(desktop, photograph);
  const choose = async (email: string, action: string) => {
    await press(`Actions for ${email}`);
    await page.getByRole('menuitem', { name: action }).click();
  };

  await test.step('a sub-client is added, under a name that is free', async () => {
    await press('Add client…');
    await field('Sub-client of').selectOption('Acme');
    await send({ Name: 'acme' }, 'Add');
    await expect(field('Name')).toHaveAccessibleDescription(/already a client called Acme/);
    await send({ Name: 'Shop' }, 'Add');
    await expect(page.getByRole('heading', { name: 'Shop' })).toBeVisible();
    expect((await first('clients?q=Shop')).parent_id).toBe((await first('clients?q=Acme')).id);
  });

  await test.step('a module is taken away only after asking', async () => {
    await page.getByText('Signals, intelligence and all catalogues').click();
    await inspect('modules');
    await press('Save modules');
    expect((await first('clients?q=Shop')).modules).toHaveLength(12);
    await confirm('Take away');
    expect((await first('clients?q=Shop')).modules).not.toContain('SERVICE_PREMIUM');
  });

  await test.step('credits are granted with a reason', async () => {
    await page.getByRole('tab', { name: 'Credits' }).click();
    await press('Grant credits…');
    await send({ Amount: '-3', Reason: 'Mistake' }, 'Take back');
    await expect(field('Amount')).toHaveAccessibleDescription(/Only 0 credits/);
    await send({ Amount: '20', Reason: 'Annual plan' }, 'Grant');
    await expect(rows('Ledger')).toContainText([/Grant.*Annual plan.*\+20/]);
    expect((await first('clients?q=Shop')).quoins.available).toBe(20);
  });

  await test.step('single sign-on needs a real certificate', async () => {
    const { settings } = await IdentityProvider.create();
    await page.getByRole('tab', { name: 'Single sign-on' }).click();
    await press('Set up SAML…');
    await field('Sign-in URL').fill(settings.entry_point);
    await field("Provider's entity ID").fill(settings.issuer);
    await send({ 'Signing certificate': 'nonsense' }, 'Turn on');
    await expect(field('Signing certificate')).toHaveAccessibleDescription(/^It is not an X.509/);
    await inspect('saml-dialog');
    await send({ 'Signing certificate': settings.certificate }, 'Turn on');
    await expect(page.getByRole('dialog')).toBeHidden();
    const { saml, service_provider: provider } = await first('clients?q=Shop');
    expect(saml.issuer).toBe(settings.issuer);
    await expect(field('Reply URL')).toHaveValue(provider.acs_url);
    await inspect('saml');
  });

  await test.step('with no mail, the invitation is a link to pass on', async () => {
    await open('Users');
    await press('Add user…');
    await field('Client').selectOption('Acme');
    await page.getByText('Require two-factor authentication').click();
    await send({ 'E-mail address': ANALYST }, 'Invite');
    await expect(field('E-mail address')).toHaveAccessibleDescription(/is already a user/);
    await inspect('invite');
    await send({ 'E-mail address': 'new@acme.example' }, 'Invite');
    const link = await field('Invitation link').inputValue();
    const [token] = /[\w-]{30,}/.exec(link) ?? [];
    const invitation = await portal.visitor().call('GET', `/auth/token/userinfo/${token}`);
    expect(invitation).toMatchObject({ email: 'new@acme.example', client: 'Acme' });
    expect((await first('users?q=new@')).force_2fa).toBe(true);
    await press('Done');
  });

  await test.step("a service user's token works until it is revoked", async () => {
    await press('Add user…');
    await field('Client').selectOption('Shop');
    await field('Role').selectOption('Service user');
    await send({ 'E-mail address': 'siem@shop.example' }, 'Add');
    await send({ 'Used by': 'SIEM' }, 'Create token');
    const token = await field('API token').inputValue();
    const script = portal.visitor({ authorization: `Bearer ${token}` });
    expect((await script.send('GET', '/v0/signals')).status).toBe(402);
    await press('Done');
    await expect(rows('API tokens')).toHaveCount(1);
    await inspect('tokens');
    await press('Revoke SIEM');
    await confirm('Revoke');
    expect((await script.send('GET', '/v0/signals')).status).toBe(401);
    await press('Close');
  });

  await test.step('a user gets a reset link and another role, and is disabled', async () => {
    await choose(ANALYST, 'Password reset link');
    await expect(field('Reset link')).toHaveValue(/resetpassword\?token=./);
    await press('Done');
    await choose(ANALYST, 'Edit…');
    await field('Role').selectOption('Client user');
    await press('Save');
    await choose(ANALYST, 'Disable…');
    await confirm('Disable');
    const expected = { role: 'ROLE_CLIENT_USER', status: 'disabled' };
    expect(await first(`users?q=${ANALYST}`)).toMatchObject(expected);
    await inspect('users');
  });

  await test.step("the portal's settings name what is wrong, and take effect", async () => {
    await open('Portal');
    await send({ Banner: 'Staging portal', 'Low credits': 'few' }, 'Save');
    await expect(field('Low credits')).toHaveAccessibleDescription(/whole number/);
    await send({ 'Low credits': '25' }, 'Save');
    await expect(page.getByText('Staging portal')).toBeVisible();
    expect((await first('clients?q=Shop')).quoins.low).toBe(true);
  });

  await test.step('the audit log is paged, and a filter starts at its first page', async () => {
    for (let count = 0; count < 25; count += 1) {
      await admin.call('PATCH', '/v0/admin/settings', { low_credits: count });
    }
    await open('Audit log');
    await expect(rows('Audit log')).toHaveCount(25);
    await press('Next page');
    await expect(rows('Audit log').last()).toContainText('Client added');
    await expect(rows('Audit log').first()).toBeInViewport();
    await inspect('audit');
    await field('Filter by event').selectOption('API token revoked');
    await expect(rows('Audit log')).toContainText([/siem@shop.example.*SIEM/]);
    await expect(rows('Audit log')).toHaveCount(1);
  });
});

test('a user reads their ledger, and changes their name, password and 2FA', async ({
  launch,
  portal,
  photograph,
}) => {
  await portal.addUser(ADMIN, 'ROLE_ADMIN', 'Vendor');
  const [admin, analyst] = await Promise.all([portal.signIn(ADMIN), portal.signIn(ANALYST)]);
  const { client } = await analyst.call('POST', '/tokeninfo');
  await admin.call('POST', '/v0/admin/credits', { client_id: client.id, amount: 3 });
  const request = await analyst.call('POST', '/v0/issue/rfis', { description: 'Who is it?' });
  await admin.call('PATCH', `/v0/issue/rfis/${request.id}`, { status: 'Rejected' });

  const desktop = await launch();
  await joinTeam(desktop, portal);
  await desktop.resize(1280, 720);
  await desktop.setTheme('dark');
  const screens = screensOf(desktop, photograph);
  const { page, sections, field, press, open, rows, send, inspect } = screens;
  const logIn = async (password: string, code?: string) =>
    (await portal.visitor().send('POST', '/login', { username: ANALYST, password, code })).status;

  await test.step("the header's credits lead to a debit and its refund", async () => {
    await page.getByRole('link', { name: '3 credits left' }).click();
    await expect(rows('Ledger')).toContainText([/Refund.*\+13$/, /Debit.*-12$/, /Grant.*\+33$/]);
    await expect(page.getByText('Your credits are running low.')).toBeVisible();
    await inspect('credits');
    await rows('Ledger').first().getByRole('link').click();
    await expect(page).toHaveURL(new RegExp(`/servicerequests/alert/issue/${request.id}`));
  });

  await test.step('administration is neither offered nor reachable', async () => {
    await desktop.goTo('/settings/admin/users');
    await expect(page.getByText('You do not have access')).toBeVisible();
    await expect(sections).not.toContainText('Administration');
  });

  await test.step('the profile and the choice of mail are saved', async () => {
    await open('Notifications');
    await page.getByText('When someone replies to my request').click();
    await open('Profile');
    await send({ 'First name': 'Acme', 'Last name': 'Analyst' }, 'Save');
    await expect(page.getByText('Profile saved')).toBeVisible();
    expect(await analyst.call('GET', '/v0/account')).toMatchObject({
      lastname: 'Analyst',
      notifications: { email_on_reply: false },
    });
  });

  await test.step('changing the password needs the current one', async () => {
    await open('Password and 2FA');
    await field('New password').fill(NEW_PASSWORD);
    await field('Confirm password').fill(NEW_PASSWORD);
    await send({ 'Current password': 'a guess' }, 'Change password');
    await expect(field('Current password')).toHaveAccessibleDescription(/not your current/);
    await inspect('password');
    await send({ 'Current password': PASSWORD }, 'Change password');
    await expect(field('New password')).toBeEmpty();
    expect([await logIn(PASSWORD), await logIn(NEW_PASSWORD)]).toEqual([401, 200]);
  });

  await test.step('2FA is turned on, its codes are replaced, and it is turned off', async () => {
    const prove = async (button: string) => {
      await page.getByRole('dialog').getByLabel('Password').fill(NEW_PASSWORD);
      await press(button);
    };
    const takeCode = async () => {
      const code = await field('Recovery codes').getByRole('listitem').first().innerText();
      await press('Done');
      return code;
    };
    await press('Turn on…');
    await prove('Continue');
    const secret = (await field('Key').innerText()).replaceAll(' ', '');
    await inspect('two-factor');
    await send({ Code: new TOTP({ secret }).generate() }, 'Activate');
    const oldCode = await takeCode();
    expect(await logIn(NEW_PASSWORD)).toBe(401);

    await press('New recovery codes…');
    await prove('Replace codes');
    const newCode = await takeCode();
    expect(await logIn(NEW_PASSWORD, oldCode)).toBe(401);
    expect(await logIn(NEW_PASSWORD, newCode)).toBe(200);

    await press('Turn off…');
    await prove('Turn off');
    await expect(page.getByRole('button', { name: 'Turn on…' })).toBeVisible();
    expect(await logIn(NEW_PASSWORD)).toBe(200);
  });

  await test.step('the workspace is renamed', async () => {
    await open('Workspaces');
    await press('Rename…');
    await send({ Name: 'Night shift' }, 'Rename');
    await expect(rows('Workspaces').last()).toContainText('Night shift');
  });

  await test.step("this computer's workspace has no account, and can remove the team's", async () => {
    desktop.page = await desktop.newWindow(() =>
      page.getByRole('button', { name: 'Switch to This computer' }).click({ noWaitAfter: true }),
    );
    await desktop.page.getByRole('main').waitFor();
    await desktop.goTo('/settings/workspaces');
    const own = screensOf(desktop, photograph);
    await expect(own.sections).not.toContainText(/Profile|Credits|Administration/);
    await own.press('Remove…');
    await own.confirm('Remove');
    await expect(own.rows('Workspaces')).toHaveText([/^This computer/, /^Sample/]);
  });
});
