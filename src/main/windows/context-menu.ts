import { Menu } from 'electron';
import type { BrowserWindow, ContextMenuParams, MenuItemConstructorOptions } from 'electron';
import { quoted } from '#shared/filter/write-filter.ts';
import type { MenuCommand } from '#shared/ipc/windows.ts';
import { searchRoute } from '#shared/search/search-address.ts';
import { isAppUrl } from '../security/app-url.ts';
import { routeOf, tell } from './app-window.ts';

const LONGEST_SEARCH = 500;

const EDITING: MenuItemConstructorOptions[] = [
  { role: 'undo' },
  { role: 'redo' },
  { type: 'separator' },
  { role: 'cut' },
  { role: 'copy' },
  { role: 'paste' },
  { type: 'separator' },
  { role: 'selectAll' },
];

type OpenPage = (route: string) => void;

export function attachContextMenu(window: BrowserWindow, openInMain: OpenPage): void {
  window.webContents.on('context-menu', (_event, target) => {
    const items = target.isEditable ? EDITING : readingItems(window, target, openInMain);
    if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
  });
}

export function showCommandMenu(window: BrowserWindow, commands: MenuCommand[]): void {
  const items = commands.map((command) => ({
    ...itemFor(command),
    click: () => tell(window, 'desktop:run-command', command.title),
  }));
  if (items.length > 0) Menu.buildFromTemplate(items).popup({ window });
}

/** A single `&` would mark the item's access key. */
export function itemFor({ title, isDisabled }: MenuCommand): MenuItemConstructorOptions {
  return { label: title.replaceAll('&', '&&'), enabled: !isDisabled };
}

function readingItems(
  window: BrowserWindow,
  { selectionText, linkURL }: ContextMenuParams,
  openInMain: OpenPage,
): MenuItemConstructorOptions[] {
  const items: MenuItemConstructorOptions[] = [];
  const text = selectionText.trim();
  if (text) {
    items.push(
      { role: 'copy' },
      {
        label: 'Search for Selection',
        enabled: text.length <= LONGEST_SEARCH,
        click: () => openInMain(searchRoute({ q: /\s/.test(text) ? quoted(text) : text })),
      },
    );
  }
  if (isAppUrl(linkURL)) {
    const click = (): void => tell(window, 'desktop:copy-link', routeOf(linkURL));
    items.push({ label: 'Copy Link', click });
  }
  return items;
}
