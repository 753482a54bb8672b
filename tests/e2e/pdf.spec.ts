import { execFile } from 'node:child_process';
import path from 'node:path';
import { promisify } from 'node:util';
import { projectRoot } from '../support/real-data.ts';
import type { Desktop } from './support/desktop.ts';
import { expect, test } from './support/fixtures.ts';
import { pictureSizes, readPdf } from './support/pdf.ts';

const SCRIPTS = '偽サイト 钓鱼 피싱 утечка';
const HOSTILE = 'https://signin.bad.example/reset';
const DEFANGED = 'hxxps://signin.bad[.]example/reset';

async function savePdf(desktop: Desktop, button: string, name: string) {
  const file = test.info().outputPath(`${name}.pdf`);
  await desktop.saveTo(file);
  await desktop.page.getByRole('button', { name: button }).last().click();
  await expect(desktop.page.getByText(`Saved ${file}`)).toBeVisible();
  return file;
}

/** Sends a request as the form does, with a screenshot and a file that only claims to be one. */
async function sendRequest(
  desktop: Desktop,
  tracker: string,
  request: object,
): Promise<{ id: number; attachments }> {
  const screenshot = [...(await desktop.page.screenshot())];
  return desktop.page.evaluate(
    async (sent) => {
      const body = new FormData();
      body.append('request', JSON.stringify(sent.request));
      body.append('files', new File([new Uint8Array(sent.screenshot)], 'page.png'));
      body.append('files', new File(['<script>'], 'false.png'));
      return (await fetch(`/api/v0/issue/${sent.tracker}/`, { method: 'POST', body })).json();
    },
    { tracker, request, screenshot },
  );
}

test('every type of ticket prints, inert and in any script', async ({
  launch,
  dataFolder,
  keychain,
}) => {
  const desktop = await launch();
  const { page } = desktop;
  await desktop.api('profile', 'PUT', { names: ['Northwind'] });
  const hosts = Array.from({ length: 70 }, (_, number) => `host${number}.bad.example`);
  const alert = await desktop.api('issue/incidents/', 'POST', {
    name: `${SCRIPTS} ${HOSTILE}`,
    description: `Body ${SCRIPTS} <b>bold</b> ${HOSTILE}`,
    priority: 'high',
    iocs: [`Cell ${SCRIPTS}`, HOSTILE, ...hosts].join('\n'),
  });
  await desktop.api(`issue/incidents/${alert.id}`, 'PATCH', { note: 'An internal remark' });

  await desktop.goTo(`/incidentmanagement/alert/issue/${alert.id}`);
  const pings: string[] = [];
  desktop.app.context().on('request', (request) => {
    if (request.url().includes('/ping')) pings.push(new URL(request.url()).search);
  });
  const printed = readPdf(await savePdf(desktop, 'Save PDF', 'alert'));

  await test.step('an alert keeps its scripts in title, body and table, and has no link', () => {
    for (const place of [`${SCRIPTS} hxxps`, `Body ${SCRIPTS} <b>bold</b>`, `Cell ${SCRIPTS}`]) {
      expect(printed.text).toContain(place);
    }
    expect(printed.text).toContain(DEFANGED);
    expect(printed.text).not.toContain('bad.example');
    expect(printed.links).toEqual([]);
    expect(printed.text).toContain('host69.bad[.]example');
    expect(pings).toEqual([`?ctx_source=pdf&ctx_path=%2Fprint%2Fticket%2F${alert.id}`]);
  });

  await test.step('each page has its marking and its number', () => {
    expect(printed.pages.length).toBeGreaterThan(1);
    for (const [index, text] of printed.pages.entries()) {
      expect(text).toContain('TLP:AMBER');
      expect(text).toContain(`Page ${index + 1} of ${printed.pages.length}`);
    }
  });

  await test.step('the command line gives the same file, while the app is open', async () => {
    const out = test.info().outputPath('command.pdf');
    const command = [path.join(projectRoot, 'build/watchfloor.js'), '--data', dataFolder];
    await promisify(execFile)(
      process.execPath,
      [...command, 'export', String(alert.id), '--format', 'pdf', '--out', out],
      { env: { ...process.env, ...keychain.env } },
    );
    expect(readPdf(out)).toEqual(printed);
  });

  await test.step('the paper can be chosen, and a report has its own marking', async () => {
    for (const paper of ['Letter', 'A4']) {
      await desktop.goTo('/settings/desktop');
      await page.getByRole('radio', { name: paper }).click();
      await expect(page.getByRole('radio', { name: paper })).toBeChecked();
      const report = await desktop.api('issue/finished_intel', 'POST', {
        name: `Report ${SCRIPTS}`,
        description: `See ${HOSTILE}`,
        tlp: 'AMBER+STRICT',
      });
      await desktop.goTo(`/analytics/intelligence/finished/issue/${report.id}`);
      const pdf = readPdf(await savePdf(desktop, 'Save PDF', `report-${paper}`));
      expect(pdf.paper?.toLowerCase()).toBe(paper.toLowerCase());
      for (const wanted of [`Report ${SCRIPTS}`, 'TLP:AMBER+STRICT', DEFANGED]) {
        expect(pdf.text).toContain(wanted);
      }
    }
  });

  await test.step("a takedown's evidence has hashes and small pictures, and no comments", async () => {
    const takedown = await sendRequest(desktop, 'takedowns', {
      subject: 'takedown',
      description: `It copies our sign-in page. ${SCRIPTS}`,
      target: HOSTILE,
      provider: 'Example Hosting',
      incidents: [alert.id],
    });
    await desktop.api(`issue/takedowns/${takedown.id}`, 'PATCH', { comment: 'They are slow' });
    await desktop.goTo(`/incidentmanagement/takedown/issue/${takedown.id}`);
    expect(readPdf(await savePdf(desktop, 'Save PDF', 'takedown')).text).toContain('They are slow');

    const file = await savePdf(desktop, 'Evidence PDF', 'evidence');
    const { text } = readPdf(file);
    for (const wanted of [DEFANGED, SCRIPTS, 'Northwind', takedown.attachments[0].sha256]) {
      expect(text).toContain(wanted);
    }
    expect(text).toContain('could not be shown as a picture');
    expect(text).not.toMatch(/They are slow|An internal remark/);
    const [picture, ...others] = pictureSizes(file);
    expect(others).toEqual([]);
    expect(picture.width).toBeLessThanOrEqual(501);
    expect(picture.height).toBeLessThanOrEqual(301);
  });

  await test.step('a service request prints', async () => {
    const { id } = await sendRequest(desktop, 'rfis', {
      subject: 'intelligence',
      description: SCRIPTS,
    });
    await desktop.goTo(`/servicerequests/alert/issue/${id}`);
    const { text } = readPdf(await savePdf(desktop, 'Save PDF', 'request'));
    for (const wanted of [`Request #${id}`, SCRIPTS, 'page.png']) expect(text).toContain(wanted);
  });
});

test('the hand-over shows the shift before it is saved', async ({ launch, photograph }) => {
  const desktop = await launch();
  await desktop.openSample();
  const { page } = desktop;
  const [first, second] = (await desktop.api('issue/incidents/?filter=status:new')).data;
  await desktop.api(`issue/incidents/${first.id}`, 'PATCH', {
    status: 'resolved',
    reason: 'duplicate',
  });
  await desktop.api(`issue/incidents/${second.id}`, 'PATCH', {
    status: 'acknowledged',
    note: SCRIPTS,
  });

  await page.getByRole('button', { name: 'Hand-over' }).click();
  const dialog = page.getByRole('dialog', { name: 'Shift hand-over' });
  await dialog.getByLabel('Note for the next shift').fill(`Watch ${HOSTILE}`);
  await expect(dialog).toContainText(/Closed1 alert/);
  await photograph(page, 'hand-over');

  const { text } = readPdf(await savePdf(desktop, 'Save PDF', 'hand-over'));
  for (const wanted of [
    'Opened (',
    'Closed (1)',
    'Duplicate 1',
    'Still open (',
    'Median',
    SCRIPTS,
  ]) {
    expect(text).toContain(wanted);
  }
  expect(text).toContain(`Watch ${DEFANGED}`);
  expect(text).toMatch(/sample workspace \(fictional\).*TLP:AMBER/);
  await expect(dialog).toBeHidden();
});
