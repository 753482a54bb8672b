import { protocol, type Session } from 'electron';
import { APP_SCHEME } from '#shared/ipc.ts';
import { BUNDLE } from '../bundle-paths.ts';
import { isAppUrl } from '../security/app-url.ts';
import { notFound, serveInterface } from './interface-files.ts';

/** Electron only accepts this before the app is ready. */
export function registerAppScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, stream: true };
  protocol.registerSchemesAsPrivileged([{ scheme: APP_SCHEME, privileges }]);
}

/** Serves the interface and `/api` from one origin, to the windows of one session. */
export function serveApp(session: Session, api: (request: Request) => Promise<Response>): void {
  session.protocol.handle(APP_SCHEME, (request) => {
    if (!isAppUrl(request.url)) return notFound();
    const { pathname } = new URL(request.url);
    return pathname.startsWith('/api/') ? api(request) : serveInterface(BUNDLE.renderer, pathname);
  });
}
