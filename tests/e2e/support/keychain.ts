import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

export interface Keychain {
  /** What a process needs in its environment to use this keychain. */
  env: Record<string, string>;
  stop: () => void;
}

export const NO_KEYCHAIN = { DBUS_SESSION_BUS_ADDRESS: 'disabled:' };

/** On Linux, a real gnome-keyring on a bus of its own. Elsewhere the system's keychain is used. */
export async function startKeychain(home: string): Promise<Keychain> {
  if (process.platform !== 'linux') return { env: {}, stop: () => {} };
  mkdirSync(home, { recursive: true, mode: 0o700 });
  const scratch = { HOME: home, XDG_DATA_HOME: home, XDG_RUNTIME_DIR: home };

  const bus = spawn('dbus-daemon', ['--session', '--nofork', '--print-address'], {
    env: { ...process.env, ...scratch },
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [address] = await once(bus.stdout, 'data');
  const env = { DBUS_SESSION_BUS_ADDRESS: String(address).trim() };
  const keyring = spawn(
    'gnome-keyring-daemon',
    ['--foreground', '--unlock', '--components=secrets'],
    {
      env: { ...process.env, ...scratch, ...env },
      stdio: ['pipe', 'ignore', 'ignore'],
    },
  );
  keyring.stdin.end('a password for this test');

  // Asking too early would make the bus start a second keyring, which is locked.
  for (let tries = 0; !isServing(env); tries++) {
    if (tries > 600) throw new Error('gnome-keyring did not start');
    await sleep(50);
  }
  const stop = () => {
    keyring.kill();
    bus.kill();
  };
  return { env, stop };
}

function isServing(env: Record<string, string>) {
  const question = ['/', 'org.freedesktop.DBus.NameHasOwner', 'string:org.freedesktop.secrets'];
  const args = ['--session', '--print-reply', '--dest=org.freedesktop.DBus', ...question];
  return execFileSync('dbus-send', args, { env: { ...process.env, ...env } }).includes('true');
}
