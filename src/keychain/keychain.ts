import { existsSync } from 'node:fs';
import path from 'node:path';

const SERVICE = 'Watchfloor';
/** A locked keychain asks for its password. This is how long the user has to give it. */
const PROMPT_TIMEOUT_MS = 60_000;

type Keytar = typeof import('keytar');

export function readSecret(account: string): Promise<string | null> {
  return withKeytar((keytar) => keytar.getPassword(SERVICE, account));
}

export function saveSecret(account: string, secret: string): Promise<void> {
  return withKeytar((keytar) => keytar.setPassword(SERVICE, account, secret));
}

export function deleteSecret(account: string): Promise<boolean> {
  return withKeytar((keytar) => keytar.deletePassword(SERVICE, account));
}

async function withKeytar<Result>(work: (keytar: Keytar) => Promise<Result>): Promise<Result> {
  if (process.platform === 'linux' && !hasSessionBus()) {
    throw new Error('there is no desktop session with a keychain');
  }
  // On Linux keytar links libsecret, so merely loading it can fail.
  const { default: keytar } = await import('keytar');
  const { promise: timeout, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(() => reject(new Error('it did not answer')), PROMPT_TIMEOUT_MS);
  return Promise.race([work(keytar), timeout]).finally(() => clearTimeout(timer));
}

/** With no bus, libsecret would start one of its own and wait on a prompt that nobody sees. */
function hasSessionBus(): boolean {
  const { DBUS_SESSION_BUS_ADDRESS: address, XDG_RUNTIME_DIR: runtime } = process.env;
  if (address) return !address.startsWith('disabled:');
  return Boolean(runtime && existsSync(path.join(runtime, 'bus')));
}
