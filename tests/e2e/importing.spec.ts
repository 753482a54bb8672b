import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { expect, test } from './support/fixtures.ts';

test('files come in from the command line, and by dropping a folder', async ({
  launch,
  scratch,
}) => {
  const kev = path.join(scratch, 'kev.json');
  const folder = path.join(scratch, 'drop');
  writeFileSync(kev, JSON.stringify(kevRelease([kevEntry('CVE-2099-0001')])));
  mkdirSync(path.join(folder, 'inner'), { recursive: true });
  writeFileSync(path.join(folder, 'inner/victims.json'), JSON.stringify([victim('Marrow Lane')]));

  const { page } = await launch({ args: [kev] });
  await expect(page.getByRole('listitem', { name: 'kev.json' })).toContainText('1 added');

  const input = await page.context().newCDPSession(page);
  const drag = { x: 400, y: 500, data: { items: [], files: [folder], dragOperationsMask: 1 } };
  await input.send('Input.dispatchDragEvent', { ...drag, type: 'dragEnter' });
  await input.send('Input.dispatchDragEvent', { ...drag, type: 'dragOver' });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await input.send('Input.dispatchDragEvent', { ...drag, type: 'drop' });
  await expect(page.getByRole('listitem', { name: 'drop/inner/victims.json' })).toContainText(
    '1 added',
  );
});

test('alerts can be triaged during a long import, which can be cancelled', async ({
  launch,
  scratch,
  photograph,
}) => {
  // Far more than any machine stores before the cancel, so the test does not race the import.
  const count = 100_000;
  const file = path.join(scratch, 'many.json');
  writeFileSync(
    file,
    JSON.stringify(Array.from({ length: count }, (_, index) => victim(`Company ${index}`))),
  );
  const desktop = await launch();
  const { page } = desktop;
  await page.getByRole('main').waitFor();
  await desktop.api('issue/incidents/', 'POST', { name: 'Urgent' });
  await desktop.goTo('/incidentmanagement');

  await desktop.startImport(file);
  await expect.poll(() => desktop.total('signals'), { timeout: 120_000 }).toBeGreaterThan(0);
  await page.getByRole('heading', { name: 'Incident Management' }).click();
  await page.getByRole('button', { name: 'Acknowledge' }).click();
  await expect(page.getByRole('radio', { name: 'Acknowledged 1' })).toBeVisible();

  await page.getByRole('button', { name: /^Importing \d+%/ }).click();
  await expect(page.getByRole('progressbar', { name: 'Progress' })).toBeVisible();
  await photograph(page, 'importing');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText('Cancelled. What it had stored is kept')).toBeVisible();
  expect((await desktop.api('metis/tasks')).data[0].result.files[0].added).toBeLessThan(count);
});
