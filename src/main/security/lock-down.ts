import { app, type Session, type WebPreferences } from 'electron';
import { BUNDLE } from '../bundle-paths.ts';
import { isAppUrl } from './app-url.ts';

export function sandboxedPreferences(session: Session): WebPreferences {
  return {
    session,
    preload: BUNDLE.preload,
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webviewTag: false,
    spellcheck: false,
  };
}

/** Routes change through the History API, so a page never has a reason to leave or open another. */
export function forbidNavigation(): void {
  app.on('web-contents-created', (_event, contents) => {
    contents.on('will-frame-navigate', (event) => {
      const isReload = event.isMainFrame && event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
    contents.on('will-redirect', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  });
}

/**
 * Every session, even one with no window, would fetch a dictionary from Google as it is made.
 * Turning the checker off does not stop that; leaving it no language does.
 */
export function forbidDictionaries(): void {
  app.on('session-created', (session) => {
    session.setSpellCheckerEnabled(false);
    session.setSpellCheckerLanguages([]);
  });
}

export function lockDownSession(session: Session): void {
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.setDevicePermissionHandler(() => false);
  session.on('will-download', (event) => event.preventDefault());
  // The CSP already forbids these. This holds even if a page finds a way round it.
  session.webRequest.onBeforeRequest(({ url }, answer) => {
    answer({ cancel: !isAppUrl(url) && !url.startsWith('devtools:') });
  });
}
