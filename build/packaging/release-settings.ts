import type { WindowsConfiguration } from 'electron-builder';

export type Environment = Record<string, string | undefined>;

/** `unpacked` is a folder to test. `installers` may be unsigned, and a `release` may not. */
export type BuildKind = 'unpacked' | 'installers' | 'release';

export interface ReleaseSettings {
  kind: BuildKind;
  platform: NodeJS.Platform;
  updateUrl?: string;
  azureSigning?: WindowsConfiguration['azureSignOptions'];
  /** A Debian package has to name both. */
  debian?: { homepage: string; maintainer: string };
}

const WINDOWS_CERTIFICATE = ['WIN_CSC_LINK', 'WIN_CSC_KEY_PASSWORD'];
const AZURE_LOGIN = ['AZURE_TENANT_ID', 'AZURE_CLIENT_ID', 'AZURE_CLIENT_SECRET'];
const APPLE_CERTIFICATE = ['CSC_LINK', 'CSC_KEY_PASSWORD'];
const APPLE_NOTARY = ['APPLE_API_KEY', 'APPLE_API_KEY_ID', 'APPLE_API_ISSUER'];

/** Reads what differs between publishers, and refuses a build that should not be handed out. */
export function readReleaseSettings(
  kind: BuildKind,
  platform: NodeJS.Platform,
  env: Environment,
): ReleaseSettings {
  if (kind !== 'unpacked' && env.WATCHFLOOR_ELECTRON === 'fallback') {
    throw new Error(
      'The fallback Electron never goes into an installer. Unset WATCHFLOOR_ELECTRON, or add --unpacked for a folder to test.',
    );
  }
  // electron-builder would skip notarisation with only a warning.
  if (kind === 'release') for (const name of secretsFor(platform, env)) required(env, name);
  const updateUrl = updateUrlOf(env);
  if (updateUrl && kind === 'installers') {
    throw new Error('WATCHFLOOR_UPDATE_URL needs --release, so that updates are signed.');
  }
  return { kind, platform, updateUrl, azureSigning: azureSigningOf(env), debian: debianOf(env) };
}

function secretsFor(platform: NodeJS.Platform, env: Environment): string[] {
  if (platform === 'darwin') return [...APPLE_CERTIFICATE, ...APPLE_NOTARY];
  if (platform === 'win32') return env.AZURE_SIGNING_ENDPOINT ? AZURE_LOGIN : WINDOWS_CERTIFICATE;
  return [];
}

function updateUrlOf({ WATCHFLOOR_UPDATE_URL: address }: Environment): string | undefined {
  if (!address) return undefined;
  const url = URL.parse(address);
  // Every installed copy holds the address in plain text.
  if (url?.protocol === 'https:' && !url.username && !url.password) return url.href;
  throw new Error('WATCHFLOOR_UPDATE_URL must be an https:// address with no login in it.');
}

function azureSigningOf(env: Environment): ReleaseSettings['azureSigning'] {
  if (!env.AZURE_SIGNING_ENDPOINT) return undefined;
  return {
    endpoint: env.AZURE_SIGNING_ENDPOINT,
    codeSigningAccountName: required(env, 'AZURE_SIGNING_ACCOUNT'),
    certificateProfileName: required(env, 'AZURE_SIGNING_PROFILE'),
    // Without it, an update's signature is not checked.
    publisherName: required(env, 'AZURE_SIGNING_PUBLISHER'),
  };
}

function debianOf(env: Environment): ReleaseSettings['debian'] {
  if (!env.WATCHFLOOR_MAINTAINER) return undefined;
  return { maintainer: env.WATCHFLOOR_MAINTAINER, homepage: required(env, 'WATCHFLOOR_HOMEPAGE') };
}

function required(env: Environment, name: string): string {
  const value = env[name];
  if (!value) throw new Error(`This build needs ${name} to be set. See docs/releasing.md.`);
  return value;
}
