import { app } from 'electron';
import { isAppLink } from '#shared/app-link.ts';

type OpenLink = (link: string) => void;

export interface SystemLinks {
  deliverTo(open: OpenLink): void;
}

/**
 * Windows and Linux pass a link as an argument. macOS sends an event, which for the link that
 * started the app comes before there is anything to show it in, so links wait for a listener.
 */
export function collectSystemLinks(): SystemLinks {
  // A checkout would register the bare Electron binary, in place of an installed Watchfloor.
  // Only Windows reads the arguments. Without them this would undo the installer's "--".
  if (app.isPackaged) app.setAsDefaultProtocolClient('watchfloor', process.execPath, ['--']);

  const waiting: string[] = [];
  let deliver: OpenLink = (link) => void waiting.push(link);
  app.on('open-url', (event, link) => {
    event.preventDefault();
    if (isAppLink(link)) deliver(link);
  });
  return {
    deliverTo(open) {
      deliver = open;
      for (const link of waiting.splice(0)) open(link);
    },
  };
}
