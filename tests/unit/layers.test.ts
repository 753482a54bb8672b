import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { toolScript } from '../../build/setup/programs.js';
import config from '../../oxlint.config.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const FORBIDDEN = [
  ['shared', 'node:fs'],
  ['shared', '#portal/portal.ts'],
  ['portal', 'electron'],
  ['portal', '#keychain/keychain.ts'],
  ['keychain', 'electron'],
  ['main', '#portal/portal.ts'],
  ['main', '../portal/portal.ts'],
  ['cli', 'electron'],
  ['preload', 'node:fs'],
  ['renderer/app', '#portal/portal.ts'],
  ['renderer/ui', '#renderer/features/alerts/ticket.tsx'],
  ['renderer/features/alerts', '../imports/task-card.tsx'],
  ['renderer/features/alerts', '#renderer/features/imports/task-card.tsx'],
];
const ALLOWED = [
  ['cli', '#portal/portal.ts'],
  ['main', 'electron'],
  ['renderer/features/alerts', '#renderer/ui/tags.tsx'],
];

test('the linter holds the layer rules', () => {
  const folder = scratchFolder();
  const cases = [...FORBIDDEN, ...ALLOWED];
  for (const [index, [layer, imported]] of cases.entries()) {
    mkdirSync(path.join(folder, 'src', layer), { recursive: true });
    writeFileSync(
      path.join(folder, 'src', layer, `case-${index}.ts`),
      `export * from '${imported}';\n`,
    );
  }
  writeFileSync(path.join(folder, '.oxlintrc.json'), JSON.stringify({ ...config, options: {} }));

  const { stdout } = spawnSync(process.execPath, [toolScript('oxlint'), '-f', 'unix'], {
    cwd: folder,
    encoding: 'utf8',
  });
  const refused = cases.filter((_, index) =>
    new RegExp(`case-${index}\\.ts.*no-restricted-imports`).test(stdout),
  );
  expect(refused).toEqual(FORBIDDEN);
});
