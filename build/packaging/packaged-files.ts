import type { FileSet } from 'electron-builder';

const RUNTIME_FILES = ['package.json', 'lib/**/*.js'];

/** What goes into the app's archive. All but the two native modules is already bundled. */
export function appFiles(platform: NodeJS.Platform): (string | FileSet)[] {
  return [
    'out/{preload,renderer}/**',
    'resources/{sample/**,icon.png}',
    ...nodeCode(platform, '.'),
  ];
}

/** What goes beside the archive, for programs that cannot read one: a text viewer, and Node. */
export function looseFiles(platform: NodeJS.Platform): FileSet[] {
  const command = platform === 'win32' ? 'watchfloor.cmd' : 'watchfloor';
  return [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'out/third-party-notices.txt', to: 'third-party-notices.txt' },
    { from: 'build/packaging/cli', to: 'cli/bin', filter: [command] },
    { from: 'build/packaging/cli/manifest.json', to: 'cli/package.json' },
    { from: 'build', to: 'cli/build', filter: ['installed-command.js', 'setup/**'] },
    ...nodeCode(platform, 'cli'),
  ];
}

/**
 * The app and the command line each get a copy. These must be file sets: electron-builder leaves a
 * plain pattern's files out of the archive if they also go beside it.
 */
function nodeCode(platform: NodeJS.Platform, folder: string): FileSet[] {
  const bundle = { from: 'out/main', to: `${folder}/out/main`, filter: ['*.js'] };
  return [bundle, ...nativeModules(platform, folder)];
}

/** Each ships a binary for every system, and only the target's is taken. */
function nativeModules(platform: NodeJS.Platform, folder: string): FileSet[] {
  // electron-builder fills in the architecture, as macOS builds two in one run.
  const target = `${platform}-\${arch}`;
  const binaries = {
    'better-sqlite3': `prebuilds/${target}.node`,
    keytar: `prebuilds/${target}/keytar.node`,
  };
  return Object.entries(binaries).map(([name, binary]) => ({
    from: `node_modules/${name}`,
    to: `${folder}/node_modules/${name}`,
    filter: [...RUNTIME_FILES, binary],
  }));
}
