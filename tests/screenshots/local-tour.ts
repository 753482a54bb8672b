// The tour of the workspaces on this computer.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from '../e2e/support/fixtures.ts';
import { recordValues, sampleValues } from '../e2e/support/open-route.ts';
import { SAMPLE_ROUTES } from '../e2e/support/route-table.ts';
import { Camera, SMALL } from './camera.ts';
import { show } from './show.ts';
import * as stops from './stops.ts';

const PAGES = [stops.ALERT_LIST, ...SAMPLE_ROUTES.filter(({ screen }) => screen !== 'welcome')];

test('empty', async ({ launch }) => {
  const desktop = await launch();
  const camera = new Camera(desktop, 'empty');
  await desktop.page.getByRole('main').waitFor();
  await camera.visit(stops.FIRST_RUN);
  await desktop.api('profile', 'PUT', {});
  await desktop.goTo('/');
  await camera.visit([...PAGES, ...stops.OWN_DIALOGS]);
});

test('sample', async ({ launch }) => {
  const desktop = await launch();
  await desktop.openSample();
  const values = await sampleValues(desktop);
  const camera = new Camera(desktop, 'sample', values);
  await camera.visit([...PAGES, ...stops.OTHER_VIEWS, ...stops.DIALOGS]);

  await show(desktop, stops.screenNamed('queue'), values);
  desktop.page = await desktop.newWindow(() => desktop.page.keyboard.press('o'));
  camera.sizes = [[640, 900], SMALL];
  await camera.visit(stops.SIDE_WINDOWS);
});

test('damaged', async ({ launch, dataFolder }) => {
  const folder = path.join(dataFolder, 'workspaces/local');
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(folder, 'portal.db'), 'Not a database. '.repeat(500));
  const desktop = await launch();
  await desktop.page.getByText('This workspace cannot be opened').waitFor();
  await new Camera(desktop, 'damaged').photograph('recovery');
});

test('own', async ({ launch, dataFolder }) => {
  const { WATCHFLOOR_TOUR_DATA: original = '', WATCHFLOOR_DB_KEY: key } = process.env;
  test.skip(!original, 'No folder was named with --data.');
  // On a copy, because opening a ticket marks it read.
  cpSync(original, dataFolder, { recursive: true });
  const desktop = await launch(key ? { env: { WATCHFLOOR_DB_KEY: key } } : {});
  await desktop.page.getByRole('main').waitFor();
  const camera = new Camera(desktop, 'own', await recordValues(desktop));
  await camera.visit([...PAGES, ...stops.OTHER_VIEWS]);
});
