import { spawnSync } from 'node:child_process';
import { existsSync, globSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { DebugLogger } from 'builder-util';
import { expect, test } from 'vitest';
import { packageNotice } from '../../build/notices/package-notice.ts';
import { builderConfig } from '../../build/packaging/builder-config.ts';
import { looseFiles } from '../../build/packaging/packaged-files.ts';
import { readReleaseSettings } from '../../build/packaging/release-settings.ts';
import { projectRoot } from '../support/real-data.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const FEED = { WATCHFLOOR_UPDATE_URL: 'https://updates.example/watchfloor/' };
const CERTIFICATE = { WIN_CSC_LINK: 'a.pfx', WIN_CSC_KEY_PASSWORD: 'a' };
const APPLE = {
  CSC_LINK: 'a.p12',
  CSC_KEY_PASSWORD: 'a',
  APPLE_API_KEY: 'a.p8',
  APPLE_API_KEY_ID: 'a',
  APPLE_API_ISSUER: 'a',
};
const AZURE = {
  AZURE_TENANT_ID: 'a',
  AZURE_CLIENT_ID: 'a',
  AZURE_CLIENT_SECRET: 'a',
  AZURE_SIGNING_ENDPOINT: 'https://signing.example/',
  AZURE_SIGNING_ACCOUNT: 'a',
  AZURE_SIGNING_PROFILE: 'a',
  AZURE_SIGNING_PUBLISHER: 'Example Ltd',
};
const DEBIAN = {
  WATCHFLOOR_MAINTAINER: 'Example <it@example.org>',
  WATCHFLOOR_HOMEPAGE: 'https://example.org/',
};

test.each([
  ['win32', CERTIFICATE, { forceCodeSigning: true }],
  ['win32', AZURE, { win: { azureSignOptions: { publisherName: 'Example Ltd' } } }],
  ['darwin', APPLE, { forceCodeSigning: true, mac: { notarize: true, hardenedRuntime: true } }],
  ['linux', DEBIAN, { linux: { target: ['AppImage', 'tar.gz', 'deb'] } }],
] as const)("a release for %s fits electron-builder's schema", async (platform, env, expected) => {
  const config = builderConfig(
    readReleaseSettings('release', platform, { ...env, ...FEED }),
    'out',
  );
  await validateConfiguration(config, new DebugLogger(false));
  expect(config).toMatchObject({ ...expected, publish: { url: FEED.WATCHFLOOR_UPDATE_URL } });
});

test('there is no update feed unless one is named', () => {
  expect(builderConfig(readReleaseSettings('release', 'linux', {}), 'out').publish).toBeNull();
});

test.each([
  ['release', 'win32', {}, 'WIN_CSC_LINK'],
  ['release', 'win32', { ...AZURE, AZURE_SIGNING_PUBLISHER: '' }, 'AZURE_SIGNING_PUBLISHER'],
  ['release', 'darwin', { ...APPLE, APPLE_API_ISSUER: '' }, 'APPLE_API_ISSUER'],
  ['release', 'linux', { WATCHFLOOR_UPDATE_URL: 'http://updates.example/' }, 'https://'],
  ['release', 'linux', { WATCHFLOOR_UPDATE_URL: 'https://me:pw@updates.example/' }, 'no login'],
  ['installers', 'win32', FEED, 'needs --release'],
] as const)('%s for %s with %j is refused', (kind, platform, env, cause) => {
  expect(() => readReleaseSettings(kind, platform, env)).toThrow(cause);
});

test.each([[[]], [['--release']]])(
  'the package command %j refuses the fallback Electron',
  (args) => {
    const out = path.join(scratchFolder(), 'out');
    const { status, stderr } = spawnSync(
      process.execPath,
      ['build/packaging/package.ts', ...args, '--out', out],
      {
        cwd: projectRoot,
        env: { ...process.env, WATCHFLOOR_ELECTRON: 'fallback' },
        encoding: 'utf8',
      },
    );
    expect(stderr).toContain('The fallback Electron never goes into an installer');
    expect([status, existsSync(out)]).toEqual([1, false]);
  },
);

// electron-builder passes over a pattern that matches nothing.
test.each([
  ['win32', 'x64'],
  ['darwin', 'x64'],
  ['darwin', 'arm64'],
  ['linux', 'x64'],
] as const)('every file that %s on %s needs is there to be packed', (platform, arch) => {
  const patterns = looseFiles(platform).flatMap(({ from, filter = [''] }) =>
    [filter].flat().map((part) => path.posix.join(from, part.replace('${arch}', arch))),
  );
  expect(patterns.filter((each) => globSync(each, { cwd: projectRoot }).length === 0)).toEqual([]);
});

test('the notices cover what is bundled, and nothing that is not', () => {
  const notices = readFileSync(path.join(projectRoot, 'out/third-party-notices.txt'), 'utf8');
  const packages = [...notices.matchAll(/^={80}\n(\S+) /gm)].map(([, name]) => name);
  const bundled = ['react', 'hono', 'tldts', 'world-atlas', '@blueprintjs/icons', '@github/keytar'];
  expect(packages).toEqual(expect.arrayContaining(bundled));
  expect(packages).not.toContain('vitest');
  for (const words of [
    'The collective work is Copyright 2000-2016 by Kevin Atkinson',
    'Natural Earth',
    'Public Suffix List',
    'reproduced and distributed with the permission of The MITRE Corporation',
  ]) {
    expect(notices).toContain(words);
  }
  // The notices say that no font is included.
  expect(globSync('out/renderer/**/*.{woff,woff2,ttf,otf,eot}', { cwd: projectRoot })).toEqual([]);
});

test('a bundled package with no licence stops the build', () => {
  const folder = scratchFolder();
  writeFileSync(path.join(folder, 'package.json'), '{"name":"bare","version":"1.0.0"}');
  expect(() => packageNotice(folder)).toThrow('bare is bundled, but states no licence');
});
