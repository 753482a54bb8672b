import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { TOTP } from 'otpauth';
import { IdentityProvider, postAnswer } from '../support/identity-provider.ts';
import { MailServer } from '../support/mail-server.ts';
import { PASSWORD, ServedPortal, type Visitor } from '../support/served-portal.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';
import { addPortal, ANALYST, enterAddress, logIn, untilTicketsAreKept } from './support/team.ts';
import { button, field, openLink, signOut, untilSignedIn } from './support/team.ts';

const BANNER = 'Staging portal';
const SERVICE = 'feed@scripts.example';
const COUNT_UNSENT = `watchfloor.request('workspace:list')
  .then(({ value }) => watchfloor.request('workspace:count-unsent', value.current.id))
  .then(({ value }) => value)`;
const NEW_PASSWORD = 'Another-long-9-password';

let mail: MailServer;
let portal: ServedPortal;
let admin: Visitor;

test.beforeAll(async () => {
  mail = await MailServer.start();
  portal = await ServedPortal.start(mail.serveSetup);
  await portal.addUser('admin@soc.example', 'ROLE_ADMIN', 'SOC');
  admin = await portal.signIn('admin@soc.example');
  await admin.call('PATCH', '/v0/admin/settings', { banner: BANNER });
});

test.afterAll(async () => {
  await portal.close();
  await mail.close();
});

/** Invites someone to a client of their own, and returns the letter. */
async function invite(email: string, user: object = {}, clientDetails: object = {}) {
  const name = email.split('@')[1];
  const client = await admin.call('POST', '/v0/admin/clients', { name, ...clientDetails });
  const details = { email, role: 'ROLE_CLIENT_ANALYST', client_id: client.id, ...user };
  await admin.call('POST', '/v0/admin/users', details);
  return mail.nextTo(email);
}

async function addUser(...args: Parameters<typeof invite>) {
  const invited = await invite(...args);
  const person = { firstname: 'Test', lastname: 'User', password: PASSWORD };
  await portal.visitor().call('PUT', `/auth/token/complete_registration/${invited.token}`, person);
}

/** Does what a browser does with a link in a letter: it finds the way into the app on the page. */
async function follow(desktop: Desktop, link: string) {
  const page = await (await fetch(link)).text();
  const [appLink = ''] = /watchfloor:[^"]+/.exec(page) ?? [];
  await openLink(desktop, appLink.replaceAll('&amp;', '&'));
}

function filesHolding(folder: string, text: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .filter((file) => readFileSync(file).includes(text));
}

test('a password sign-in is hidden from windows, outlasts a restart, and is wiped by signing out', async ({
  launch,
  dataFolder,
  photograph,
}) => {
  await addUser(ANALYST);
  await portal.addUser(SERVICE, 'ROLE_CLIENT_SERVICE', 'Scripts');
  let desktop = await launch();
  await button(desktop, 'Add a team portal…').click();
  await field(desktop, 'Address').fill('http://portal.example');
  await button(desktop, 'Add portal').click();
  await expect(desktop.page.getByRole('alert')).toContainText('Plain HTTP');
  await photograph(desktop.page, 'add-portal');
  await button(desktop, 'Cancel').click();

  await addPortal(desktop, portal.url);
  await desktop.resize(1280, 720);
  await expect(desktop.page.getByRole('heading')).toHaveText('Threat Intelligence Portal');
  await expect(desktop.page.getByRole('note')).toHaveText(BANNER);
  await button(desktop, 'Continue').click();
  await expect(desktop.page.getByText('Email Address is required')).toBeVisible();
  await logIn(desktop, SERVICE);
  await expect(desktop.page.getByRole('alert')).toContainText('log in with a service user');
  await button(desktop, 'Back').click();
  await logIn(desktop, ANALYST, 'wrong');
  await expect(desktop.page.getByRole('alert')).toHaveText('Incorrect username or password.');
  await photograph(desktop.page, 'login');
  await field(desktop, 'Password').fill(PASSWORD);
  await button(desktop, 'Log in').click();
  await untilSignedIn(desktop);
  await expect(desktop.page.getByRole('note')).toHaveText(BANNER);

  const seen = await desktop.page.evaluate(
    async (login) => {
      const reply = await fetch('/api/login', { method: 'POST', body: JSON.stringify(login) });
      const stored = [
        document.cookie,
        ...Object.keys(localStorage),
        ...Object.keys(sessionStorage),
      ];
      return { stored, headers: [...reply.headers.keys()], body: await reply.json() };
    },
    { username: ANALYST, password: PASSWORD, remember_me: true },
  );
  expect(seen.stored).toEqual(['']);
  expect(seen.headers).not.toContain('set-cookie');
  expect(
    Object.keys(seen.body)
      .filter((key) => key !== 'redirect_path')
      .toSorted(),
  ).toEqual(['activation_required', 'expires_at', 'username']);
  const cookies = await desktop.app.evaluate(({ webContents, session }) => {
    const ofWindows = webContents.getAllWebContents().map((contents) => contents.session);
    const sessions = [...ofWindows, session.fromPartition('team-portals')];
    return Promise.all(sessions.map((each) => each.cookies.get({})));
  });
  expect(cookies.flat()).toEqual([]);
  await desktop.close();
  for (const secret of [PASSWORD, 'watchfloor_session', ANALYST]) {
    expect(filesHolding(dataFolder, secret)).toEqual([]);
  }

  desktop = await launch();
  await untilSignedIn(desktop);
  await desktop.openQueue();
  const colleague = await portal.signIn(ANALYST);
  const alert = { name: 'Raised by a colleague', description: '', priority: 'high', iocs: '' };
  await colleague.call('POST', '/v0/issue/incidents/', alert);
  await expect(desktop.page.getByText(alert.name).first()).toBeVisible();

  await untilTicketsAreKept(desktop);
  await portal.stop();
  // A new alert, because the colleague's may not have reached the offline copy yet.
  await desktop.api('issue/incidents/', 'POST', { name: 'Raised offline' });
  await expect.poll(() => desktop.page.evaluate(COUNT_UNSENT)).toBe(1);
  await button(desktop, 'Account').click();
  await desktop.page.getByRole('menuitem', { name: 'Sign out…' }).click();
  await expect(desktop.page.getByRole('alertdialog')).toContainText('1 unsent change will be lost');
  await photograph(desktop.page, 'sign-out');
  await button(desktop, 'Sign out and discard').click();
  await enterAddress(desktop, ANALYST);
  await expect(desktop.page.getByRole('alert')).toContainText('it refused the connection');
  await portal.start();
  expect((await desktop.api('issue/incidents/')).code).toBe('Unauthorized');
  const kept = () => readdirSync(path.join(dataFolder, 'workspaces'), { recursive: true }).join();
  expect(kept()).not.toContain('sign-in');

  await button(desktop, 'Team').click();
  await desktop.page.getByRole('menuitem', { name: 'Remove this workspace…' }).click();
  desktop.page = await desktop.newWindow(() => button(desktop, 'Remove').click());
  await expect.poll(kept).not.toContain('team-');
});

test('an invitation leads through registration and forced 2FA, and a reset link to a new password', async ({
  launch,
  photograph,
}) => {
  const email = 'new@invited.example';
  const { link } = await invite(email, { force_2fa: true });
  const desktop = await launch();
  await button(desktop, 'Add a team portal…').waitFor();

  const answerQuestion = (response: number) =>
    desktop.app.evaluateHandle(({ dialog }, chosen) => {
      const asked: string[] = [];
      dialog.showMessageBox = async (_parent, { message }) => {
        asked.push(message);
        return { response: chosen, checkboxChecked: false };
      };
      return asked;
    }, response);
  const asked = await answerQuestion(1);
  await follow(desktop, link);
  await expect
    .poll(() => asked.jsonValue())
    .toEqual([`Add the team portal at ${new URL(link).host}?`]);
  const list = "watchfloor.request('workspace:list').then(({ value }) => value.entries.length)";
  expect(await desktop.page.evaluate(list)).toBe(2);
  await answerQuestion(0);
  desktop.page = await desktop.newWindow(() => follow(desktop, link));
  const { page } = desktop;
  await desktop.resize(1280, 720);

  await field(desktop, 'Password').fill('Short1');
  await field(desktop, 'Confirm password').fill('other');
  await button(desktop, 'Complete registration').click();
  await expect(page.getByText('Required', { exact: true })).toHaveCount(2);
  for (const text of ['Password is not valid', "Passwords don't match", 'Short']) {
    await expect(page.getByText(text, { exact: true })).toBeVisible();
  }
  await photograph(page, 'register');
  await field(desktop, 'First name').fill('Test');
  await field(desktop, 'Last name').fill('User');
  await field(desktop, 'Password').fill(PASSWORD);
  await field(desktop, 'Confirm password').fill(PASSWORD);
  await button(desktop, 'Complete registration').click();
  await button(desktop, 'OK').click();

  await logIn(desktop, email);
  const totp = new TOTP({ secret: (await field(desktop, 'Key').innerText()).replaceAll(' ', '') });
  await desktop.setTheme('dark');
  await photograph(page, 'activate-2fa');
  await field(desktop, 'Code').fill(totp.generate());
  await button(desktop, 'Activate').click();
  const recoveryCode = await field(desktop, 'Recovery codes')
    .getByRole('listitem')
    .first()
    .innerText();
  await photograph(page, 'recovery-codes');
  await button(desktop, 'I have saved them').click();
  await button(desktop, 'OK').click();

  await logIn(desktop, email);
  await expect(page.getByText('Code is required')).toBeVisible();
  // The code that activated 2FA is spent, so this is the app's next one.
  await field(desktop, 'Code').fill(totp.generate({ timestamp: Date.now() + 30_000 }));
  await button(desktop, 'Log in').click();
  await untilSignedIn(desktop, email);
  await signOut(desktop);

  await enterAddress(desktop, email);
  await page.getByRole('link', { name: 'Forgot your password?' }).click();
  await button(desktop, 'Send reset link').click();
  await expect(page.getByRole('status')).toContainText('wait 15 minutes');
  const reset = await mail.nextTo(email);
  await follow(desktop, reset.link);
  await field(desktop, 'New password').fill(NEW_PASSWORD);
  await field(desktop, 'Confirm password').fill(NEW_PASSWORD);
  await photograph(page, 'reset');
  await button(desktop, 'Reset password').click();
  await button(desktop, 'OK').click();

  await follow(desktop, link);
  await expect(page.getByRole('alert')).toContainText('invalid');
  await follow(desktop, reset.link);
  await expect(page.getByRole('dialog')).toContainText('This link is not valid');
  await button(desktop, 'OK').click();
  await enterAddress(desktop, email);
  await field(desktop, 'Password').fill(NEW_PASSWORD);
  await field(desktop, 'Code').fill(recoveryCode);
  await button(desktop, 'Log in').click();
  await untilSignedIn(desktop, email);
});

test('single sign-on runs in the browser, and only the app that started it can finish it', async ({
  launch,
  photograph,
}) => {
  const email = 'sso@federated.example';
  const provider = await IdentityProvider.create();
  await addUser(email, {}, { saml: provider.settings });
  const desktop = await launch();
  const opened = await desktop.app.evaluateHandle(({ shell }) => {
    const urls: string[] = [];
    shell.openExternal = async (url) => void urls.push(url);
    return urls;
  });
  await addPortal(desktop, portal.url);
  const { page } = desktop;
  await field(desktop, 'Email Address').waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const startCountdown = async () => {
    await enterAddress(desktop, email);
    // Replies reach the page through timers too.
    await expect(async () => {
      await page.clock.runFor(1);
      expect(await page.getByRole('timer').allInnerTexts()).toEqual([
        expect.stringContaining('5 seconds'),
      ]);
    }).toPass();
  };

  await startCountdown();
  await page.clock.runFor(1000);
  await expect(page.getByRole('timer')).toContainText('4 seconds');
  await button(desktop, 'Cancel').click();
  await page.clock.runFor(5000);
  await expect(field(desktop, 'Email Address')).toHaveValue(email);
  expect(await opened.jsonValue()).toEqual([]);

  await startCountdown();
  await page.clock.resume();
  await expect.poll(() => opened.jsonValue()).toHaveLength(1);
  await photograph(page, 'single-sign-on');

  const stranger = await portal.visitor().call('POST', '/auth/saml/start', { username: email });
  const foreign = await postAnswer(provider.answer(stranger.redirect_url, email));
  await page.getByLabel('paste its link here').fill(foreign.link ?? '');
  await button(desktop, 'Continue').click();
  await expect(page.getByRole('alert')).toBeVisible();

  const [url] = await opened.jsonValue();
  await openLink(desktop, (await postAnswer(provider.answer(url, email))).link ?? '');
  await untilSignedIn(desktop, email);
});
