import type { Configuration } from 'electron-builder';
import { APP_ID } from '#shared/app-id.ts';
import { LINUX_EXECUTABLE } from '../setup/locations.js';
import { appFiles, looseFiles } from './packaged-files.ts';
import type { ReleaseSettings } from './release-settings.ts';

/** electron-builder derives the Windows and macOS formats from it. */
const ICON = 'resources/icon.svg';
const ENTITLEMENTS = 'build/packaging/entitlements.plist';

const FUSES: Configuration['electronFuses'] = {
  runAsNode: false,
  enableNodeOptionsEnvironmentVariable: false,
  enableNodeCliInspectArguments: false,
  grantFileProtocolExtraPrivileges: false,
  onlyLoadAppFromAsar: true,
  enableEmbeddedAsarIntegrityValidation: true,
  enableCookieEncryption: true,
  // Apple silicon refuses to run an unsigned build whose fuses have been changed.
  resetAdHocDarwinSignature: true,
};

/** The assisted installer lets the user or `/allusers` choose between per-user and per-machine. */
const NSIS: Configuration['nsis'] = {
  oneClick: false,
  perMachine: false,
  allowToChangeInstallationDirectory: true,
  include: 'build/packaging/installer.nsh',
  uninstallDisplayName: '${productName}',
};

export function builderConfig(settings: ReleaseSettings, outputFolder: string): Configuration {
  const { kind, platform, updateUrl, azureSigning, debian } = settings;
  return {
    appId: APP_ID,
    copyright: 'Copyright © the Watchfloor contributors',
    extraMetadata: {
      author: { name: 'The Watchfloor contributors' },
      desktopName: `${LINUX_EXECUTABLE}.desktop`,
      ...(debian && { homepage: debian.homepage }),
    },
    directories: { output: outputFolder, buildResources: 'build/packaging' },
    artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
    files: appFiles(platform),
    extraResources: looseFiles(platform),
    asarUnpack: ['**/*.node'],
    // False tells it that `files` has the native modules, so it neither rebuilds nor collects any.
    beforeBuild: () => Promise.resolve(false),
    electronFuses: FUSES,
    protocols: { name: 'Watchfloor', schemes: ['watchfloor'] },
    forceCodeSigning: kind === 'release' && platform !== 'linux',
    // Left undefined, it would take the git remote for a feed.
    publish: updateUrl ? { provider: 'generic', url: updateUrl } : null,
    win: { icon: ICON, target: { target: 'nsis', arch: 'x64' }, azureSignOptions: azureSigning },
    nsis: NSIS,
    mac: macConfig(settings),
    linux: linuxConfig(settings),
    // The default arguments turn Chromium's sandbox off.
    appImage: { executableArgs: [] },
  };
}

function macConfig({ kind }: ReleaseSettings): Configuration['mac'] {
  return {
    icon: ICON,
    category: 'public.app-category.business',
    // People install the disk image, and updates come as the zip.
    target: ['dmg' as const, 'zip' as const].map((target) => ({ target, arch: ['x64', 'arm64'] })),
    hardenedRuntime: true,
    entitlements: ENTITLEMENTS,
    entitlementsInherit: ENTITLEMENTS,
    notarize: kind === 'release',
  };
}

function linuxConfig({ debian }: ReleaseSettings): Configuration['linux'] {
  return {
    icon: ICON,
    category: 'Network;Security',
    executableName: LINUX_EXECUTABLE,
    syncDesktopName: true,
    target: ['AppImage', 'tar.gz', ...(debian ? ['deb'] : [])],
    maintainer: debian?.maintainer,
  };
}
