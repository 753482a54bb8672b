// The main process's entry point.
import { accessSync, constants, mkdirSync } from 'node:fs';
import path from 'node:path';
import { app, dialog, nativeTheme, session } from 'electron';
import { defaultDataFolder } from '#disk/data-folder.ts';
import { describeFileError } from '#disk/file-errors.ts';
import { readPolicy } from '#disk/policy-file.ts';
import { APP_ID } from '#shared/app-id.ts';
import { routeOfLink } from '#shared/app-link.ts';
import { startAppLog } from './diagnostics/app-log.ts';
import type { Installation } from './diagnostics/diagnostics.ts';
import { helpActions } from './help/help-actions.ts';
import { importByDialog } from './imports.ts';
import { launchSchema, parseLaunch, type Launch } from './launch-arguments.ts';
import { openLaunch } from './open-launch.ts';
import { isPrintJob, startPrintJob } from './pdf/print-job.ts';
import { Preferences } from './preferences.ts';
import { registerAppScheme } from './proxy/app-protocol.ts';
import { askBeforeQuitting } from './quit-guard.ts';
import { answerWindows } from './requests/answer-windows.ts';
import { forbidDictionaries, forbidNavigation, lockDownSession } from './security/lock-down.ts';
import { CollectorTray } from './tray/collector-tray.ts';
import { takeRestartNote } from './updates/restart-note.ts';
import { Updates } from './updates/updates.ts';
import { ApplicationMenu } from './windows/application-menu.ts';
import { collectSystemLinks, type SystemLinks } from './windows/system-links.ts';
import { Workspaces } from './workspaces.ts';

function start(): void {
  const { dataFolder: named, ...launch } = parseLaunch(process.argv.slice(1), {
    isAppInArguments: process.defaultApp,
  });
  const dataFolder = named ?? unnamedDataFolder(launch);
  // The lock lives in the data folder, so apps on different folders run side by side.
  if (!adoptDataFolder(dataFolder)) {
    app.exit(1);
  } else if (app.requestSingleInstanceLock(launch)) {
    // Chromium ignores changes of address past 200 in ten seconds, which a held `j` reaches.
    app.commandLine.appendSwitch('disable-ipc-flooding-protection');
    if (process.platform === 'win32' && app.isPackaged) app.setAppUserModelId(APP_ID);
    // Date fields take their order and clock from this, and the rest of the app is in en-GB.
    if (!app.commandLine.hasSwitch('lang')) app.commandLine.appendSwitch('lang', 'en-GB');
    registerAppScheme();
    forbidNavigation();
    forbidDictionaries();
    const links = collectSystemLinks();
    app.once('ready', () => run(dataFolder, launch, links));
  } else {
    app.exit(0);
  }
}

/** A start that brings files or a link is not the installer's. */
function unnamedDataFolder({ paths, route }: Launch): string {
  const usual = defaultDataFolder();
  if (paths.length > 0 || route) return usual;
  return takeRestartNote(usual) ?? usual;
}

function adoptDataFolder(dataFolder: string): boolean {
  const chromiumFolder = path.join(dataFolder, 'chromium');
  try {
    mkdirSync(chromiumFolder, { recursive: true, mode: 0o700 });
    // Otherwise the lock cannot be made, which looks like another copy of the app holding it.
    accessSync(chromiumFolder, constants.W_OK);
  } catch (error) {
    const problem = describeFileError('use', dataFolder, error);
    const wayOn = 'Mend that and start Watchfloor again, or name another folder with --data.';
    dialog.showErrorBox('Watchfloor cannot start', `${problem} ${wayOn}`);
    return false;
  }
  app.setPath('userData', chromiumFolder);
  return true;
}

function run(dataFolder: string, firstLaunch: Launch, links: SystemLinks): void {
  const policy = readPolicy(app.isPackaged ? undefined : process.env.WATCHFLOOR_POLICY);
  startAppLog(dataFolder, policy);
  const preferences = new Preferences(dataFolder);
  const workspaces = new Workspaces(dataFolder, preferences, policy);
  const updates = new Updates(policy, workspaces, dataFolder);
  const installation = { policy, workspaces, updates };
  nativeTheme.themeSource = preferences.values.theme;
  lockDownSession(session.defaultSession);
  answerWindows(installation, preferences, createMenu(installation));
  askBeforeQuitting(workspaces);

  app.on('second-instance', (_event, _argv, _folder, launch) => {
    void openLaunch(workspaces, launchSchema.catch({ paths: [] }).parse(launch));
  });
  app.on('activate', () => workspaces.current.windows.showMain());
  new CollectorTray(workspaces).followWindows();
  app.once('will-quit', (event) => {
    event.preventDefault();
    void workspaces.closeAll().finally(() => app.exit(0));
  });
  void openLaunch(workspaces, firstLaunch).then(() => {
    if (policy.problem) workspaces.current.windows.tellMain('desktop:problem', policy.problem);
    updates.checkFromNowOn();
  });
  links.deliverTo((link) => void openLaunch(workspaces, { paths: [], route: routeOfLink(link) }));
}

function createMenu(installation: Installation): ApplicationMenu {
  const { workspaces } = installation;
  app.setAboutPanelOptions({ applicationName: app.name, applicationVersion: app.getVersion() });
  const chooseImport = (kind: 'openFile' | 'openDirectory'): void =>
    void importByDialog(workspaces.current, workspaces.current.windows.showMain(), kind);
  return new ApplicationMenu({
    ...helpActions(installation),
    windows: () => workspaces.current.windows.all,
    importFiles: () => chooseImport('openFile'),
    importFolder: () => chooseImport('openDirectory'),
    goTo: (route) => workspaces.current.windows.showMain({ route }),
    openFollower: (aspect) => workspaces.current.windows.showSide({ kind: 'follow', aspect }),
  });
}

if (isPrintJob()) startPrintJob();
else start();
