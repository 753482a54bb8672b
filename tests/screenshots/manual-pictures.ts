import { writeFileSync } from 'node:fs';
import path from 'node:path';
import png from 'upng-js';
import type { Desktop } from '../e2e/support/desktop.ts';
import { test } from '../e2e/support/fixtures.ts';
import { sampleValues } from '../e2e/support/open-route.ts';
import { projectRoot } from '../support/real-data.ts';
import { show } from './show.ts';
import { screenNamed } from './stops.ts';

interface Picture {
  file: string;
  screen: string;
  /** A page that ends early is cut there. */
  height?: number;
}

const WIDTH = 1280;
const HEIGHT = 760;
const COLOURS = 256;

const PICTURES: Picture[] = [
  { file: 'dashboard', screen: 'dashboard' },
  { file: 'search', screen: 'search-results' },
  { file: 'attack', screen: 'attck-overview', height: 372 },
  { file: 'drawer', screen: 'threatactors-drawer' },
  { file: 'ransomware', screen: 'ransomware' },
];

test('the pictures in the manual', async ({ launch }) => {
  const desktop = await launch();
  await desktop.setTheme('light');
  // The sample never collects, so its sources have no buttons to show.
  await desktop.page.getByRole('main').waitFor();
  await desktop.resize(WIDTH, HEIGHT);
  await show(desktop, screenNamed('settings-sources'), {});
  await save(desktop, 'sources');

  await desktop.goTo('/welcome');
  await desktop.openSample();
  await desktop.resize(WIDTH, HEIGHT);
  const values = await sampleValues(desktop);
  for (const { file, screen, height } of PICTURES) {
    await show(desktop, screenNamed(screen), values);
    await save(desktop, file, height);
  }
  await desktop.setTheme('dark');
  await show(desktop, screenNamed('queue'), values);
  await save(desktop, 'queue');
});

/** A palette makes the file a third of the size. */
async function save({ page }: Desktop, file: string, height = HEIGHT) {
  const shot = png.decode(await page.screenshot({ clip: { x: 0, y: 0, width: WIDTH, height } }));
  const small = png.encode(png.toRGBA8(shot), shot.width, shot.height, COLOURS);
  writeFileSync(path.join(projectRoot, `docs/images/${file}.png`), Buffer.from(small));
}
