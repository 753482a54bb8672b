import { useEffect } from 'react';
import { askDesktop, useDesktopEvent } from '#renderer/api/desktop.ts';
import { copyLink } from '#renderer/entities/copy-link.ts';
import { currentCommands, watchCommands } from '#renderer/ui/commands.ts';
import { menuCommands } from '#renderer/ui/menu-commands.ts';
import { showError } from '#renderer/ui/toasts.ts';

const TICKET_GROUPS = ['Triage', 'Ticket'];
/** The menu is not rebuilt for each alert that a held key runs past. */
const CALM_MS = 150;

/** Lists the open ticket's commands in the menu bar, and runs those that the desktop sends. */
export function useNativeCommands(): void {
  useDesktopEvent('desktop:run-command', runCommand);
  useDesktopEvent('queue:pressed', confirmPress);
  useDesktopEvent('desktop:copy-link', copyLink);
  useEffect(() => {
    let timer = setTimeout(offerCommands, CALM_MS);
    const stopWatching = watchCommands(() => {
      clearTimeout(timer);
      timer = setTimeout(offerCommands, CALM_MS);
    });
    return () => {
      stopWatching();
      clearTimeout(timer);
    };
  }, []);
}

function runCommand(name: string): void {
  const usable = currentCommands().filter(({ isDisabled }) => !isDisabled);
  usable.findLast(({ title, keys }) => title === name || keys?.includes(name))?.run();
}

/** The key came in the message before, so the queue has reported its new cursor by now. */
function confirmPress(): void {
  askDesktop('queue:confirm-press', undefined).catch(showError);
}

function offerCommands(): void {
  askDesktop('window:offer-commands', menuCommands(TICKET_GROUPS)).catch(showError);
}
