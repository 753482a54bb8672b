import { Menu, type MenuItemConstructorOptions } from 'electron';

export interface MenuActions {
  importFiles(): void;
  importFolder(): void;
  goTo(route: string): void;
}

const SEPARATOR: MenuItemConstructorOptions = { type: 'separator' };

export function installApplicationMenu(actions: MenuActions): void {
  const isMac = process.platform === 'darwin';
  const page = (label: string, route: string, accelerator: string): MenuItemConstructorOptions => ({
    label,
    accelerator,
    click: () => actions.goTo(route),
  });
  const file: MenuItemConstructorOptions[] = [
    { label: 'Import Files…', accelerator: 'CmdOrCtrl+O', click: () => actions.importFiles() },
    { label: 'Import Folder…', click: () => actions.importFolder() },
    SEPARATOR,
    page('Settings', '/settings', 'CmdOrCtrl+,'),
    SEPARATOR,
    { role: isMac ? 'close' : 'quit' },
  ];
  const view: MenuItemConstructorOptions[] = [
    page('Incident Management', '/incidentmanagement', 'CmdOrCtrl+1'),
    page('Intelligence', '/analytics/intelligence', 'CmdOrCtrl+2'),
    page('Search', '/search', 'CmdOrCtrl+3'),
    page('Look-up', '/lookup', 'CmdOrCtrl+4'),
    page('Catalogs', '/catalogs', 'CmdOrCtrl+5'),
    SEPARATOR,
    { role: 'reload' },
    { role: 'resetZoom' },
    { role: 'zoomIn' },
    { role: 'zoomOut' },
    { role: 'togglefullscreen' },
  ];
  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...(isMac ? [{ role: 'appMenu' as const }] : []),
      { label: '&File', submenu: file },
      { role: 'editMenu' },
      { label: '&View', submenu: view },
      { role: 'windowMenu' },
    ]),
  );
}
