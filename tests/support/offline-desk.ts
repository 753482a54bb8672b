import { onTestFinished } from 'vitest';
import { openOfflineCopy } from '#portal/sync/offline-copy.ts';
import { ApiError, messageOf } from '#shared/api-error.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import type { PortalRequest } from '../../src/main/local-portal/portal-connection.ts';
import { OfflineLayer } from '../../src/main/offline/offline-layer.ts';
import { proxyApi } from '../../src/main/proxy/api-proxy.ts';
import { workerFile } from './built-worker.ts';
import { scratchFolder } from './scratch-folder.ts';
import type { TestPortal } from './test-portal.ts';

const asRequest = ({ url, method, headers, body }: PortalRequest) =>
  new Request(url, { method, headers, body });

/** Like the supervisor, it tries again on the next request if the file would not open. */
function startCopy(database: DatabaseAccess) {
  let opened: ReturnType<typeof openOfflineCopy> | undefined;
  const open = () =>
    (opened ??= openOfflineCopy({ database, workerFile }).catch((error: unknown) => {
      opened = undefined;
      throw new ApiError('WorkspaceUnavailable', messageOf(error));
    }));
  return {
    fetch: async (request: PortalRequest) => (await open()).fetch(asRequest(request)),
    stop: async () => (await opened)?.close(),
  };
}

/** The desktop's real offline layer before a real portal, with a line that the test can cut. */
export class OfflineDesk {
  portal: TestPortal;
  folder = scratchFolder();
  key: string | null;
  layer: OfflineLayer;
  isLineUp = true;
  /** Stands between the desktop and the portal, as a network does. */
  line = (_request: PortalRequest, deliver: () => Promise<Response>) => deliver();
  consents: boolean[] = [];
  problems: string[] = [];
  refreshes = 0;

  constructor(portal: TestPortal, key: string | null = `raw:${'cd'.repeat(32)}`) {
    this.portal = portal;
    this.key = key;
    this.layer = this.#newLayer();
    onTestFinished(() => this.layer.close());
  }

  static async signIn(portal: TestPortal, key?: string | null) {
    const desk = new OfflineDesk(portal, key);
    await desk.signInAs(portal);
    return desk;
  }

  async signInAs(portal: TestPortal) {
    this.portal = portal;
    await this.layer.identify({
      method: 'POST',
      url: 'app://watchfloor/api/tokeninfo',
      headers: [],
      body: null,
    });
    await this.sync();
  }

  get account() {
    if (!this.layer.account) throw new Error('Nobody is signed in');
    return this.layer.account;
  }

  async outbox() {
    return (await this.account.status()).outbox;
  }

  /** Does what a window's poll of the change log causes, and waits for the end of it. */
  async sync() {
    await this.get('changes');
    await this.account.idle();
  }

  async cut() {
    this.isLineUp = false;
    await this.account.connection.check();
  }

  async mend() {
    this.isLineUp = true;
    await this.account.connection.check();
    await this.account.idle();
  }

  async restart() {
    await this.layer.close();
    this.layer = this.#newLayer();
  }

  async send(method: string, route: string, content?: unknown) {
    const body = content instanceof FormData ? content : JSON.stringify(content);
    const path = route.startsWith('/') ? route : `/v0/${route}`;
    const request = new Request(`app://watchfloor/api${path}`, { method, body });
    const response = await proxyApi(request, (forwarded) => this.layer.fetch(forwarded));
    return { status: response.status, body: JSON.parse(await response.text()) };
  }

  async call(method: string, route: string, content?: unknown) {
    const { status, body } = await this.send(method, route, content);
    if (status >= 400) throw new Error(`${method} ${route}: ${status} ${body.message}`);
    return body;
  }

  get(route: string) {
    return this.call('GET', route);
  }

  #newLayer() {
    return new OfflineLayer(this.folder, this.key, {
      startCopy,
      remote: async (request) => {
        if (!this.isLineUp) throw new ApiError('PortalUnavailable', 'The line is down.');
        const { portal, principal } = this.portal;
        return this.line(request, () => portal.fetch(asRequest(request), principal));
      },
      onDataChanged: () => this.refreshes++,
      onStatusChanged: () => undefined,
      onProblem: (message) => this.problems.push(message),
      confirmMemoryOnly: async () => this.consents.shift() ?? false,
    });
  }
}
