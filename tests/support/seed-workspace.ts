// `node seed-workspace.ts DATA_FOLDER COUNT` fills the local workspace, and prints the first id.
// It is a process of its own because Playwright's loader cannot import the database's module.
import { workspaceFolder } from '#disk/data-folder.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { seedAlerts } from './seed-alerts.ts';

const [dataFolder, count] = process.argv.slice(2);
const folder = workspaceFolder(dataFolder, 'local');
const { database } = await unlockWorkspace(folder, { createInKeychain: false });
process.stdout.write(String(await seedAlerts(database, Number(count))));
