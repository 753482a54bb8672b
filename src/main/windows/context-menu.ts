import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';

const EDITING: MenuItemConstructorOptions[] = [
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { type: 'separator' },
  { role: 'selectAll' },
];

export function attachContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    Menu.buildFromTemplate(isEditable ? EDITING : [{ role: 'copy' }]).popup({ window });
  });
}
