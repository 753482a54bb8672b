import { Menu } from 'electron';
import type { BrowserWindow, ContextMenuParams, MenuItemConstructorOptions } from 'electron';
import { quoted } from '#shared/filter/write-filter.ts';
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
