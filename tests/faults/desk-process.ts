// `node desk-process.ts FOLDER KEY PORTAL_URL` runs the desktop's offline layer and its proxy in a
// process that can be killed. It prints its own address, where the test takes a window's place.
import { serve } from '@hono/node-server';
import { openOfflineCopy } from '#portal/sync/offline-copy.ts';
import { ApiError } from '#shared/api-error.ts';
import { OfflineLayer } from '../../src/main/offline/offline-layer.ts';
import { proxyApi } from '../../src/main/proxy/api-proxy.ts';
import { RemotePortal } from '../../src/main/team/remote-portal.ts';
import { workerFile } from '../support/built-worker.ts';

const [folder, key, portalUrl] = process.argv.slice(2);

const portal = new RemotePortal(portalUrl, {
  send: ({ url, ...init }) =>
    fetch(url, init).catch(() => {
      throw new ApiError('PortalUnavailable', 'The line is down.');
    }),
});
const layer = new OfflineLayer(folder, key, {
  remote: (request) => portal.fetch(request),
  startCopy(database) {
    const opened = openOfflineCopy({ database, workerFile });
    return {
      fetch: async ({ url, ...init }) => (await opened).fetch(new Request(url, init)),
      stop: async () => (await opened).close(),
    };
  },
  onDataChanged: () => undefined,
  onStatusChanged: () => undefined,
  onProblem(message) {
    throw new Error(message);
  },
  confirmMemoryOnly: async () => false,
});

/** Looks for the portal, sends and syncs what it can, and answers with what is still unsent. */
async function catchUp() {
  const { account } = layer;
  await account.connection.check();
  await account.decide({ ids: [], choice: 'send' });
  await account.idle();
  return Response.json((await account.status()).outbox);
}

function answer(request: Request) {
  if (request.url.endsWith('/catch-up')) return catchUp();
  return proxyApi(request, (forwarded) => layer.fetch(forwarded));
}

serve({ fetch: answer, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }, ({ port }) =>
  console.log(`http://127.0.0.1:${port}`),
);
// It must not outlive a test that is itself killed.
process.stdin.resume().on('end', () => process.exit());
