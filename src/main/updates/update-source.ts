import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { refusalOf, type Policy } from '#shared/policy.ts';

export interface UpdateSource {
  /** The policy's feed, which takes the place of the build's. */
  feed: string | undefined;
  /** Whether electron-builder has left its `app-update.yml`, which names the build's feed. */
  hasBuiltConfig: boolean;
}

const REASONS = {
  noFeed: 'This copy has no update feed, so it does not look for updates.',
  notInstalled: 'This copy does not update itself. Update it the way that it was installed.',
  unsigned: 'This copy is not signed, so it could not tell a genuine update from a false one.',
};

/** Where this copy's updates come from, or why it has none. */
export function findUpdateSource(policy: Policy): UpdateSource | { reason: string } {
  const refusal = refusalOf(policy, 'updates');
  if (refusal) return { reason: refusal };
  const config = readBuiltConfig();
  if (!config && !policy.update_feed) return { reason: REASONS.noFeed };
  if (!canReplaceItself()) return { reason: REASONS.notInstalled };
  // With no publisher's name, electron-updater would run an installer whoever had signed it.
  if (process.platform === 'win32' && !/^publisherName:/m.test(config)) {
    return { reason: REASONS.unsigned };
  }
  return { feed: policy.update_feed, hasBuiltConfig: config !== '' };
}

function readBuiltConfig(): string {
  const file = path.join(process.resourcesPath, 'app-update.yml');
  return app.isPackaged && existsSync(file) ? readFileSync(file, 'utf8') : '';
}

/** A terminal in another AppImage passes its variables on, and that file must not be replaced. */
function canReplaceItself(): boolean {
  if (process.platform !== 'linux') return app.isPackaged;
  const { APPIMAGE: image, APPDIR: mount } = process.env;
  return Boolean(image && mount && process.execPath.startsWith(path.join(mount, path.sep)));
}
