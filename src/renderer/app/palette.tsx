import { useState, type ReactNode } from 'react';
import { TAKEDOWN_LIST_ROUTE } from '#renderer/entities/record-routes.ts';
import { CommandPalette } from '#renderer/features/palette/command-palette.tsx';
import { KeySheet } from '#renderer/features/palette/key-sheet.tsx';
import type { Place } from '#renderer/features/palette/place.ts';
import { routeOf, useShownSections } from '#renderer/features/settings/settings-section.ts';
import { currentCommands, useCommands, type Command } from '#renderer/ui/commands.ts';
import { chooseFiles } from '#renderer/ui/import-button.tsx';
import { useMenu } from './menu.ts';
import { SETTINGS } from './routes/settings-routes.tsx';

const EVERYWHERE = { group: 'Everywhere', isGlobal: true };

interface Opened {
  view: 'palette' | 'sheet';
  /** Read on opening, because the view is itself a dialog that silences them. */
  commands: Command[];
}

/** The command palette and the sheet of keys. */
export function Palette(): ReactNode {
  const places = usePlaces();
  const [opened, setOpened] = useState<Opened>();
  const open = (view: Opened['view']): void => setOpened({ view, commands: currentCommands() });
  const close = (): void => setOpened(undefined);
  const palette: Command = {
    ...EVERYWHERE,
    title: 'Command palette',
    keys: ['mod+p'],
    run: () => open('palette'),
  };
  useCommands([
    palette,
    {
      ...EVERYWHERE,
      title: 'Keyboard shortcuts',
      keys: ['?'],
      icon: 'key-command',
      run: () => open('sheet'),
    },
    { ...EVERYWHERE, title: 'Import files…', icon: 'import', run: chooseFiles },
  ]);

  if (!opened) return null;
  if (opened.view === 'sheet') return <KeySheet commands={opened.commands} onClose={close} />;
  const others = opened.commands.filter(({ title }) => title !== palette.title);
  return <CommandPalette commands={others} places={places} onClose={close} />;
}

function usePlaces(): Place[] {
  const pages = useMenu().flatMap(({ title = 'Page', entries }) =>
    entries.map(({ route, label, icon }) => ({ route, title: label, icon, hint: title })),
  );
  const settings = useShownSections(SETTINGS).map((section): Place => ({
    route: routeOf(section),
    title: section.title,
    icon: section.icon,
    hint: 'Settings',
  }));
  const takedowns: Place = {
    route: TAKEDOWN_LIST_ROUTE,
    title: 'Takedowns',
    icon: 'disable',
    hint: 'Page',
  };
  return [...pages, takedowns, ...settings];
}
