import { announce, findOnPath, outputOf, runStep } from './programs.js';

/** Debian's names for what Electron, the keychain and PDFs in any script need. */
export const DESKTOP_PACKAGES = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libsecret-1-0',
  'fonts-noto-core',
  'fonts-noto-cjk',
];
export const VIRTUAL_DISPLAY_PACKAGES = ['xvfb'];
export const TEST_PACKAGES = [
  'gnome-keyring',
  'dbus-x11',
  'libnss3-tools',
  'poppler-utils',
  'xserver-xorg-video-dummy',
  'x11-xserver-utils',
  'zip',
];

/**
 * Installs missing Debian packages as root; anyone else is given the command. Windows and macOS
 * need none, and other Linux families are left to their user.
 * @param {string[]} packages
 * @returns {void}
 */
export function ensureSystemPackages(packages) {
  if (process.platform !== 'linux' || findOnPath('dpkg-query').length === 0) return;
  const listing = outputOf('dpkg-query', [
    '-W',
    '-f',
    '${db:Status-Status} ${Package} ${Provides}\n',
  ]);
  const missing = missingPackages(packages, listing);
  if (missing.length === 0) return;

  if (process.getuid?.() !== 0) {
    announce(`some system packages are missing. Run: sudo apt-get install ${missing.join(' ')}`);
    return;
  }
  announce(`installing system packages: ${missing.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  runStep('apt-get', ['update', '-qq'], { env });
  runStep('apt-get', ['install', '-qq', '--yes', '--no-install-recommends', ...missing], { env });
}

/**
 * A package counts as present if another provides it, as `libasound2t64` does on newer systems.
 * @param {string[]} packages
 * @param {string} listing One package a line: its status, its name and what it provides.
 * @returns {string[]}
 */
export function missingPackages(packages, listing) {
  const installed = listing.split('\n').filter((line) => line.startsWith('installed '));
  const names = new Set(installed.flatMap((line) => line.split(/[\s,]+/)));
  return packages.filter((name) => !names.has(name));
}
