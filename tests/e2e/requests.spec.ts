import { hash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { simpleParser } from 'mailparser';
import { seriousFaults } from './support/accessibility.ts';
import { expect, test } from './support/fixtures.ts';

const EVIDENCE = '<script>alert(1)</script>';

function button(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true });
}

test('a takedown carries an alert to resolved, and a rejected one frees it', async ({
  launch,
  photograph,
  scratch,
}) => {
  const desktop = await launch();
  await desktop.openSample();
  await desktop.resize(1280, 720);
  const { page } = desktop;
  const form = page.getByRole('form', { name: 'Request' });
  const ticket = page.getByRole('article', { name: 'Ticket' });
  const triage = page.getByRole('region', { name: 'Triage' });
  const takedown = page.getByRole('article', { name: 'Takedown' });
  const alert = await desktop.api('issue/incidents/', 'POST', {
    name: 'Copy of our sign-in page',
    iocs: 'https://signin.bad.example/reset',
  });
  const alertStatus = async () => (await desktop.api(`issue/incidents/${alert.id}`)).status;
  const openAlert = () => desktop.goTo(`/incidentmanagement/alert/issue/${alert.id}`);
  const openNewestTakedown = async () => {
    await page.getByRole('radio', { name: 'Takedowns' }).click();
    await page.getByRole('listbox', { name: 'Takedowns' }).waitFor();
    await page.keyboard.press('j');
    await expect(takedown).toContainText('hxxps://signin.bad[.]example/reset');
  };

  await test.step('the form starts from the alert, and names what is wrong', async () => {
    await openAlert();
    await button(page, 'Request takedown…').click();
    await expect(form.getByLabel('Target')).toHaveValue('hxxps://signin.bad[.]example/reset');
    await expect(form).toContainText('it is only recorded');
    await expect(form).toContainText('It costs 1 credit of the 8 available.');
    await button(page, 'Record request').click();
    await expect(form).toContainText('Description should have at least 3 characters');
    await expect(form.getByLabel('Description')).toBeFocused();
    await photograph(page, 'form-faults');
    expect(await seriousFaults(page, '[role=dialog]')).toEqual([]);
  });

  await test.step('a rejected takedown leaves the alert workable', async () => {
    await form.getByLabel('Description').fill('It is phishing.');
    await page.keyboard.press('Control+Enter');
    await expect(page.getByText('Takedown request sent successfully')).toBeVisible();
    await expect(ticket).toContainText('Pending');
    await expect(button(page, 'Request takedown…')).toBeFocused();
    await openNewestTakedown();
    await button(page, 'Reject').click();
    await page.getByLabel('Reason').fill('The wrong provider.');
    await page.keyboard.press('Control+Enter');
    await expect(takedown).toContainText('The wrong provider.');
    await openAlert();
    await triage.getByRole('button', { name: /^Acknowledge/ }).click();
    await expect.poll(alertStatus).toBe('acknowledged');
  });

  await test.step('dropped evidence goes into the abuse e-mail, and is not imported', async () => {
    const imports = (await desktop.api('metis/tasks')).total;
    // Acknowledging has moved the cursor on.
    await openAlert();
    await button(page, 'Request takedown…').click();
    await expect(form).toContainText('of the 8 available');
    await form.getByLabel('Description').fill('It asks for passwords.');
    await form.getByLabel('Abuse address').fill('abuse@host.example');
    const dataTransfer = await page.evaluateHandle(`{
      const transfer = new DataTransfer();
      transfer.items.add(new File([${JSON.stringify(EVIDENCE)}], 'page.html'));
      transfer;
    }`);
    await form.dispatchEvent('drop', { dataTransfer });
    await expect(form).toContainText('page.html (25 bytes)');
    const file = path.join(scratch, 'abuse.eml');
    await desktop.saveTo(file);
    await button(page, 'Record and save e-mail…').click();
    await expect(page.getByText(`Saved ${file}`)).toBeVisible();
    const mail = await simpleParser(readFileSync(file));
    expect(mail.attachments.map(({ content }) => content.toString())).toEqual([EVIDENCE]);
    expect(await alertStatus()).toBe('pending');
    expect((await desktop.api('metis/tasks')).total).toBe(imports);
  });

  await test.step('the takedown is carried out, and the alert resolved', async () => {
    await openNewestTakedown();
    await expect(takedown).toContainText(hash('sha256', EVIDENCE, 'hex'));
    const saved = path.join(scratch, 'saved.html');
    await desktop.saveTo(saved);
    await button(page, 'Save page.html').click();
    await expect(page.getByText(`Saved ${saved}`)).toBeVisible();
    expect(readFileSync(saved, 'utf8')).toBe(EVIDENCE);
    await button(page, 'Start').click();
    await button(page, 'Edit…').click();
    await page.getByLabel("Provider's reference").fill('AB-1');
    await button(page, 'Save').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await photograph(page, 'takedown');
    expect(await seriousFaults(page, 'main')).toEqual([]);
    await button(page, 'Wait for provider').click();
    await expect(takedown).toContainText('moved it to Pending (waiting for provider)');
    await button(page, 'Resolve').click();
    await expect(button(page, 'Reopen')).toBeVisible();
    await openAlert();
    await triage.getByRole('button', { name: 'Resolve', exact: true }).click();
    await expect.poll(alertStatus).toBe('resolved');
  });

  await test.step('service and support requests share a list, and every alias leads on', async () => {
    await desktop.setTheme('dark');
    await desktop.goTo('/servicerequests');
    await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(3);
    await page.getByLabel('Status').selectOption('Feedback');
    await page.getByRole('option', { name: 'How does Cinderlock get in?' }).click();
    await expect(page.getByRole('listbox').getByRole('option')).toHaveCount(1);
    await page.getByLabel('Comment', { exact: true }).fill('Yes, see https://lab.example/x');
    await button(page, 'Add comment').click();
    await expect(page.getByRole('article')).toContainText('see hxxps://lab[.]example/x');
    await photograph(page, 'request');
    const window = await desktop.newWindow(() => button(page, 'Open in window').click());
    await expect(window.getByRole('article')).toContainText('How does Cinderlock get in?');

    const [{ id }] = (await desktop.api('issue/takedowns/')).data;
    await desktop.goTo(`/drp/issue/${id}`);
    await expect(takedown).toContainText('AB-1');
    await desktop.goTo(`/servicerequests/alert/issue/${alert.id}`);
    await expect(ticket).toContainText(alert.name);
    await desktop.goTo('/servicerequests/support/issue/999999');
    await expect(page.getByText('Ticket not found')).toBeVisible();
  });
});

test('drafts of a request and of a report survive quitting', async ({
  launch,
  photograph,
  scratch,
}) => {
  const first = await launch();
  await first.api('profile', 'PUT', { names: ['Larkfield'] });
  await first.goTo('/servicerequests');
  await expect(first.page.getByText('No requests yet')).toBeVisible();
  await button(first.page, 'New request…').first().click();
  await first.page.getByLabel('Subject').selectOption('other');
  await first.page.getByLabel('Other subject').fill('Briefing');
  await first.page.getByLabel('Description').fill('Half a thought');
  const file = path.join(scratch, 'notes.txt');
  writeFileSync(file, 'Notes');
  const picker = first.page.getByRole('form', { name: 'Request' }).locator('[type=file]');
  await picker.setInputFiles({ name: 'a.exe', mimeType: '', buffer: Buffer.from('MZ') });
  await expect(first.page.getByRole('alert')).toContainText('Extension not allowed');
  await picker.setInputFiles({ name: 'wrong.txt', mimeType: '', buffer: Buffer.from('x') });
  await first.page.getByRole('button', { name: 'Remove tag' }).click();
  await expect(first.page.getByText('Saved as you type')).toBeVisible();
  await picker.setInputFiles(file);
  await expect(first.page.getByText('notes.txt (5 bytes)')).toBeVisible();
  await first.page.getByLabel('Description').press('Escape');
  await expect(button(first.page, 'Drafts (1)')).toBeVisible();
  await first.goTo('/analytics/intelligence');
  await button(first.page, 'Write report…').click();
  await first.page.getByLabel('Title', { exact: true }).fill('Invoice lures');
  await expect.poll(async () => (await first.api('drafts')).data).toHaveLength(2);
  await first.close();

  writeFileSync(file, 'Changed since');
  const second = await launch();
  const { page } = second;
  await second.resize(1280, 720);
  await second.setTheme('dark');
  await second.goTo('/servicerequests');
  await button(page, 'Drafts (1)').click();
  await page.getByRole('menuitem', { name: 'Briefing' }).click();
  await expect(page.getByLabel('Description')).toHaveValue('Half a thought');
  await button(page, 'Discard draft…').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByLabel('Description')).toHaveValue('Half a thought');
  await photograph(page, 'restored');
  expect(await seriousFaults(page, '[role=dialog]')).toEqual([]);
  await page.getByLabel('Due date').fill('2099-01-31');
  await button(page, 'Record request').click();
  await expect(page.getByText('Request sent successfully')).toBeVisible();
  await expect(page.getByRole('article')).toContainText(hash('sha256', 'Notes', 'hex'));

  await second.goTo('/analytics/intelligence');
  await button(page, 'Write report…').click();
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Invoice lures');
  await button(page, 'Save report').click();
  await expect.poll(async () => (await second.api('drafts')).data).toEqual([]);
  expect(await page.evaluate('localStorage.length + sessionStorage.length')).toBe(0);
});
