import path from 'node:path';

const here = import.meta.dirname;

/** Where the build puts the other parts of the app, seen from `out/main`. */
export const BUNDLE = {
  backupProcess: path.join(here, 'backup-process.js'),
  icon: path.join(here, '../../resources/icon.png'),
  notices: path.join(here, '../third-party-notices.txt'),
  installedNotices: path.join(here, '../../../third-party-notices.txt'),
  portalProcess: path.join(here, 'portal-process.js'),
  preload: path.join(here, '../preload/bridge.cjs'),
  renderer: path.join(here, '../renderer'),
  sample: path.join(here, '../../resources/sample'),
};
