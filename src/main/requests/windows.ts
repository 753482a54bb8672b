import type { WINDOW_REQUESTS } from '#shared/ipc/windows.ts';
import type { ApplicationMenu } from '../windows/application-menu.ts';
import { showCommandMenu } from '../windows/context-menu.ts';
import { displayChoices, sendToDisplay } from '../windows/displays.ts';
import type { Answers } from './sender.ts';

export function windowAnswers(menu: ApplicationMenu): Answers<typeof WINDOW_REQUESTS> {
  return {
    'window:open': (content, { workspace }) => workspace.windows.showSide(content),
    'window:open-in-main': (route, { workspace }) => void workspace.windows.showMain({ route }),
    'window:list-displays': (_, { window }) => displayChoices(window),
    'window:send-to-display': (target, { window }) => sendToDisplay(window, target),
    'window:offer-commands': (commands, { window }) => menu.offer(window, commands),
    'window:show-context-menu': (commands, { window }) => showCommandMenu(window, commands),
    'queue:lead': (id, { workspace }) => workspace.windows.setLead(id),
    'queue:read-lead': (_, { workspace }) => workspace.windows.lead,
    'queue:press': (key, { workspace }) => {
      workspace.windows.tellMain('desktop:run-command', key);
      workspace.windows.tellMain('queue:pressed', undefined);
    },
    'queue:confirm-press': (_, { workspace }) =>
      workspace.windows.broadcast('queue:press-confirmed', undefined),
    'notifications:read-threshold': (_, { workspace }) => workspace.windows.threshold,
    'notifications:set-threshold': (threshold, { workspace }) =>
      workspace.windows.setThreshold(threshold),
  };
}
