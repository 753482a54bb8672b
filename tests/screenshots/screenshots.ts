// `npm run screenshots` remakes the pictures in docs/images. With `--tour` it photographs every
// screen into test-results/tour, and fails on a console error or a serious finding from axe.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { prepareDesktop } from '../../build/setup/desktop-runtime.js';
import { runInForeground, toolScript } from '../../build/setup/programs.js';
import { TEST_PACKAGES } from '../../build/setup/system-packages.js';

const { values: options, positionals: workspaces } = parseArgs({
  allowPositionals: true,
  options: { tour: { type: 'boolean' }, only: { type: 'string' }, data: { type: 'string' } },
});

process.env.ELECTRON_EXEC_PATH = await prepareDesktop(TEST_PACKAGES);
process.env.WATCHFLOOR_TOUR_ONLY = options.only ?? '';
process.env.WATCHFLOOR_TOUR_DATA = options.data ? path.resolve(options.data) : '';
process.exitCode = await runInForeground(process.execPath, [
  toolScript('@playwright/test', 'playwright'),
  'test',
  `--config=${import.meta.dirname}`,
  `--project=${options.tour ? 'tour' : 'manual'}`,
  ...(workspaces.length > 0 ? [`--grep=${workspaces.join('|')}`] : []),
]);
