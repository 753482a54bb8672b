import { Button, Menu, MenuDivider, MenuItem } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { Popover } from '#renderer/ui/popover.tsx';
import { FOLLOW_COMMANDS, sendToDisplay, WINDOW_COMMANDS } from './window-commands.ts';

const LABEL = 'Windows and displays';

export function WindowsMenu(): ReactElement {
  useCommands(WINDOW_COMMANDS);
  return (
    <Popover placement="bottom-end" content={<Choices />}>
      <Button variant="minimal" icon="applications" aria-label={LABEL} title={LABEL} />
    </Popover>
  );
}

function Choices(): ReactElement {
  // Windows are dragged and monitors unplugged, so the list is read each time the menu opens.
  const { data: displays = [] } = useQuery({
    queryKey: ['displays'],
    queryFn: () => askDesktop('window:list-displays', undefined),
    staleTime: 0,
  });
  return (
    <Menu aria-label={LABEL}>
      <MenuDivider title="Open a window" />
      {FOLLOW_COMMANDS.map(({ title, icon, run }) => (
        <MenuItem key={title} icon={icon} text={title} onClick={run} />
      ))}
      <MenuDivider title="Send this window to" />
      {displays.map(({ id, label, isCurrent }) => (
        <MenuItem
          key={id}
          icon="desktop"
          text={label}
          label={isCurrent ? 'Here' : undefined}
          disabled={isCurrent}
          onClick={() => sendToDisplay(id)}
        />
      ))}
    </Menu>
  );
}
