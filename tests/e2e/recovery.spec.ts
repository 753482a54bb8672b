import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';

const PASSPHRASE = 'four words on a card';

/** Answers every native message with its first button, and returns how to read them. */
async function answerMessages({ app }: Desktop) {
  const said = await app.evaluateHandle(({ dialog }) => {
    const messages: string[] = [];
    dialog.showMessageBox = async (...args) => {
      const { message, detail } = args.at(-1);
      messages.push(`${message}: ${detail}`);
      return { response: 0, checkboxChecked: false };
    };
    return messages;
  });
  return async () => (await said.jsonValue()).at(-1);
}

test('a damaged workspace starts afresh and is restored, and a crashed window reloads', async ({
  launch,
  scratch,
  dataFolder,
  photograph,
}) => {
  const backup = path.join(scratch, 'monday.backup');
  const folder = path.join(dataFolder, 'workspaces/local');
  const first = await launch();

  await test.step('Settings makes a backup, and sets retention', async () => {
    const { page } = first;
    await page.getByRole('main').waitFor();
    await first.api('profile', 'PUT', {});
    await first.api('issue/incidents/', 'POST', { name: 'Worth keeping' });
    await first.goTo('/settings/storage');
    await first.saveTo(backup);
    await page.getByRole('button', { name: 'Back up…' }).click();
    await page.getByLabel('Passphrase').fill(PASSPHRASE);
    await page.getByLabel('Repeat it').fill(PASSPHRASE);
    await photograph(page, 'back-up');
    await page.keyboard.press('Enter');
    await expect(page.getByText('It opens anywhere with its passphrase')).toBeVisible();
    await page.getByLabel('How long signals are kept').selectOption('90');
    await page.getByRole('button', { name: 'Remove old signals' }).click();
    await expect.poll(() => first.api('admin/retention')).toEqual({ signal_days: 90 });
    await first.setTheme('dark');
    await photograph(page, 'storage');
    await first.close();
  });

  writeFileSync(path.join(folder, 'portal.db'), 'Not a database any more. '.repeat(500));
  const desktop = await launch();
  const { app, page } = desktop;
  const lastMessage = await answerMessages(desktop);
  const restoreWith = async (passphrase: string) => {
    await page.getByLabel('Passphrase').fill(passphrase);
    await page.keyboard.press('Enter');
  };
  await app.evaluate(({ dialog }, file) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [file] });
  }, backup);

  await test.step('the recovery screen explains, and keeps the old file', async () => {
    await expect(page.getByRole('alert')).toContainText('it is damaged');
    await page.getByRole('button', { name: 'Retry' }).click();
    await photograph(page, 'recovery');
    await page.getByRole('button', { name: 'Restore a backup…' }).click();
    await restoreWith('five words on a card');
    await expect(page.getByText('the passphrase is wrong')).toBeVisible();
    await photograph(page, 'wrong-passphrase');
    await page.getByRole('button', { name: 'Cancel' }).click();

    await page.getByRole('button', { name: 'Start afresh…' }).click();
    await page.getByRole('button', { name: 'Start afresh', exact: true }).click();
    await expect.poll(lastMessage).toContain('Started afresh');
    const aside = path.join(folder, 'set-aside', readdirSync(path.join(folder, 'set-aside'))[0]);
    expect(await lastMessage()).toContain(aside);
    expect(readFileSync(path.join(aside, 'portal.db'), 'utf8')).toContain('Not a database');
    expect(await desktop.total('issue/incidents')).toBe(0);
  });

  await test.step('Settings restores the backup, under the new key', async () => {
    await desktop.api('profile', 'PUT', {});
    await desktop.goTo('/settings/storage');
    await page.getByRole('button', { name: 'Restore a backup…' }).click();
    await restoreWith(PASSPHRASE);
    await expect.poll(lastMessage).toContain('Restored monday.backup');
    await desktop.openQueue();
    await expect(page.getByRole('option', { name: 'Worth keeping' })).toBeVisible();
  });

  await test.step('a crashed window offers to reload, at its route', async () => {
    await desktop.menuEntry('Settings').click();
    await page.getByRole('link', { name: 'Storage' }).click();
    await page.getByRole('heading', { name: 'Encryption' }).waitFor();
    const window = await app.browserWindow(page);
    // Playwright does not follow a page through a crash, so the main process reads it.
    const reloadedAt = await window.evaluate(async ({ webContents }) => {
      const reloaded = new Promise((resolve) => webContents.once('did-finish-load', resolve));
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      await reloaded;
      return webContents.executeJavaScript('location.pathname');
    });
    expect(await lastMessage()).toContain('This window has crashed');
    expect(reloadedAt).toBe('/settings/storage');
  });
});
