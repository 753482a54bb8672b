// Loaded at the first check, so that electron-updater costs the start nothing.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { app } from 'electron';
import { AppImageUpdater, MacUpdater, NsisUpdater, type AppUpdater } from 'electron-updater';
import type { ProxyLogins } from '../team/proxy-logins.ts';
import type { UpdateSource } from './update-source.ts';

const NOBODY = '00000000-0000-0000-0000-000000000000';

export function createUpdater(source: UpdateSource, proxyLogins: ProxyLogins): AppUpdater {
  const updater = updaterOfThisSystem();
  // Its own lines hold addresses and servers' replies.
  updater.logger = null;
  updater.autoDownload = false;
  updater.autoInstallOnAppQuit = false;
  updater.disableWebInstaller = true;
  // Whether this copy can be replaced has been settled already.
  updater.forceDevUpdateConfig = !app.isPackaged;
  // It would send an id by which a feed could follow this computer. Staged releases need none.
  updater.requestHeaders = { 'x-user-staging-id': NOBODY };
  if (!source.hasBuiltConfig) updater.updateConfigPath = writeBareConfig();
  // No `channel` is ever set, because that would allow downgrades.
  if (source.feed) updater.setFeedURL(source.feed);
  answerProxy(updater, proxyLogins);
  return updater;
}

function updaterOfThisSystem(): AppUpdater {
  if (process.platform === 'win32') return new NsisUpdater();
  return process.platform === 'darwin' ? new MacUpdater() : new AppImageUpdater();
}

/** Even when it is given a feed, electron-updater reads the name of its cache from a file. */
function writeBareConfig(): string {
  const file = path.join(app.getPath('userData'), 'app-update.yml');
  writeFileSync(file, 'updaterCacheDirName: watchfloor-updater\n');
  return file;
}

function answerProxy(updater: AppUpdater, proxyLogins: ProxyLogins): void {
  let attempts = 0;
  updater.on('checking-for-update', () => (attempts = 0));
  updater.on('login', ({ isProxy, host, port }, answer) => {
    const question = { proxy: `${host}:${port}`, wasRefused: attempts++ > 0 };
    const asked = isProxy ? proxyLogins.ask(question) : Promise.resolve(null);
    // Electron takes no arguments for "cancel", which electron-updater's types do not allow.
    void asked.then((login) =>
      Reflect.apply(answer, undefined, login ? [login.username, login.password] : []),
    );
  });
}
