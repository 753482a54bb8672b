// `npm run package` builds this system's installers. docs/releasing.md has the options.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { messageOf } from '#shared/api-error.ts';
import { fallbackInUse } from '../setup/electron-runtime.js';
import { projectRoot } from '../setup/locations.js';
import { announce } from '../setup/programs.js';
import { builderConfig } from './builder-config.ts';
import { readReleaseSettings, type BuildKind } from './release-settings.ts';

function readArguments(): { kind: BuildKind; outputFolder: string } {
  const { values } = parseArgs({
    options: {
      unpacked: { type: 'boolean' },
      release: { type: 'boolean' },
      out: { type: 'string', default: path.join(projectRoot, 'dist') },
    },
  });
  const outputFolder = path.resolve(values.out);
  if (values.unpacked && values.release) throw new Error('Give --unpacked or --release, not both.');
  if (values.unpacked) return { kind: 'unpacked', outputFolder };
  return { kind: values.release ? 'release' : 'installers', outputFolder };
}

async function packageApp(): Promise<void> {
  const { kind, outputFolder } = readArguments();
  const settings = readReleaseSettings(kind, process.platform, process.env);
  const isUnpacked = kind === 'unpacked';
  // With no runtime named, electron-builder downloads the official one.
  const runtime = isUnpacked ? fallbackInUse() : undefined;
  if (runtime) announce('this build has the fallback Electron, so it is only for testing');

  const { build } = await import('electron-builder');
  await build({
    projectDir: projectRoot,
    dir: isUnpacked,
    publish: 'never',
    config: {
      ...builderConfig(settings, outputFolder),
      ...(runtime && { electronDist: runtime.folder, electronVersion: runtime.version }),
    },
  });
  announce(`the result is in ${outputFolder}`);
}

await packageApp().catch((error: unknown) => {
  announce(messageOf(error));
  process.exitCode = 1;
});
