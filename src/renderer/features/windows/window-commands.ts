import { askDesktop } from '#renderer/api/desktop.ts';
import { popOut } from '#renderer/entities/pop-out.tsx';
import type { Command } from '#renderer/ui/commands.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { ASPECT_NAMES, ASPECTS } from '#shared/window-content.ts';

const WINDOWS_GROUP = 'Windows';

const ICONS = { ticket: 'inbox', signal: 'feed', entity: 'people' } as const;

export const FOLLOW_COMMANDS: Command[] = ASPECTS.map((aspect) => ({
  title: `Follow the queue’s ${ASPECT_NAMES[aspect].toLowerCase()}`,
  group: WINDOWS_GROUP,
  icon: ICONS[aspect],
  isGlobal: true,
  run: () => popOut({ kind: 'follow', aspect }),
}));

export const WINDOW_COMMANDS: Command[] = [
  ...FOLLOW_COMMANDS,
  {
    title: 'Send to next display',
    group: WINDOWS_GROUP,
    icon: 'desktop',
    isGlobal: true,
    run: () => sendToDisplay('next'),
  },
];

export function sendToDisplay(target: number | 'next'): void {
  askDesktop('window:send-to-display', target).catch(showError);
}
