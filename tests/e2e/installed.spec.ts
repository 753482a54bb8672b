import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { isSuitableNode } from '../../build/setup/node-runtime.js';
import { findOnPath, outputOf } from '../../build/setup/programs.js';
import manifest from '../../package.json' with { type: 'json' };
import { projectRoot } from '../support/real-data.ts';
import { expect, test as base } from './support/fixtures.ts';
import { raiseOneAlert, run, start, stop, untilPrinted } from './support/installed-command.ts';

const test = base.extend<{ electronMirror: Record<string, string> }>({
  /** On Linux, a release of Electron on loopback that starts the Electron of the other tests. */
  async electronMirror({ scratch }, use) {
    if (process.platform !== 'linux') {
      await use({});
      return;
    }
    const standIn = `#!/bin/sh\nexec "${process.env.ELECTRON_EXEC_PATH}" "$@"\n`;
    writeFileSync(path.join(scratch, 'electron'), standIn, { mode: 0o755 });
    execFileSync('zip', ['-q', 'electron.zip', 'electron'], { cwd: scratch });
    const archive = readFileSync(path.join(scratch, 'electron.zip'));
    const version = manifest.devDependencies.electron.replace('^', '');
    const checksum = createHash('sha256').update(archive).digest('hex');
    const sums = `${checksum} *electron-v${version}-linux-${process.arch}.zip\n`;
    const server = createServer(({ url }, reply) =>
      reply.end(url?.endsWith('.txt') ? sums : archive),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = server.address();
    await use({
      ELECTRON_MIRROR: `http://127.0.0.1:${typeof address === 'object' ? address?.port : ''}/`,
      electron_use_remote_checksums: '1',
    });
    server.close();
  },
});

/** PATH with the machine's old Node first, if it has one, as it is for that machine's user. */
function pathOfUser() {
  const old = findOnPath('node').filter((node) => !isSuitableNode(outputOf(node, ['--version'])));
  return [...old.map((node) => path.dirname(node)), process.env.PATH].join(path.delimiter);
}

async function packed(scratch: string) {
  await run('npm', ['pack', '--pack-destination', scratch], { cwd: projectRoot });
  return path.join(scratch, globSync('*.tgz', { cwd: scratch })[0]);
}

// From git, npm installs every dev dependency and builds, which is too slow for each run.
const isFromGit = process.env.WATCHFLOOR_TEST_INSTALL === 'git';

test(`installed from ${isFromGit ? 'git' : 'a pack'}, it imports, answers and opens the desktop`, async ({
  scratch,
  dataFolder,
  keychain,
  electronMirror,
}) => {
  test.setTimeout(900_000);
  const cache = path.join(scratch, 'cache');
  const env = {
    ...keychain.env,
    ...electronMirror,
    PATH: pathOfUser(),
    XDG_CACHE_HOME: cache,
    WATCHFLOOR_ELECTRON: undefined,
    WATCHFLOOR_MIRROR: 'none',
    npm_config_prefer_offline: 'true',
  };
  const place = { cwd: scratch, env };
  const source = isFromGit ? `git+${pathToFileURL(projectRoot).href}` : await packed(scratch);
  const prefix = path.join(scratch, 'prefix');
  await run('npm', ['install', '--global', '--no-audit', '--prefix', prefix, source], place);
  const watchfloor = path.join(prefix, process.platform === 'win32' ? '' : 'bin', 'watchfloor');

  expect(await raiseOneAlert(watchfloor, dataFolder, place)).toHaveLength(1);

  const link = 'watchfloor://incidentmanagement';
  const desktop = start(watchfloor, ['--data', dataFolder, '--remote-debugging-port=0'], place);
  try {
    const [, endpoint] = await untilPrinted(desktop.stderr, /DevTools listening on (\S+)\s/);
    const [context] = (await chromium.connectOverCDP(endpoint)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    await page.getByRole('main').waitFor();
    await run(watchfloor, ['--data', dataFolder, link], place);
    await expect(page.getByRole('option', { name: 'CVE-2099-0001' })).toBeVisible();
  } finally {
    await stop(desktop);
  }
  // It fetched Electron for itself, and did not turn to the fallback.
  expect(readdirSync(path.join(cache, 'watchfloor'))).toEqual([
    expect.stringMatching(/^electron-\d/),
  ]);
});
