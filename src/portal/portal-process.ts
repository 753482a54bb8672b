// The entry point of a local portal's utility process. It answers the main process as the owner.
import { messageOf } from '#shared/api-error.ts';
import type { DatabaseAccess, MessageFromPortal } from '#shared/portal-messages.ts';
import type { MessageToPortal, RequestMessage } from '#shared/portal-messages.ts';
import { openPortal, type Portal } from './portal.ts';
import { LOCAL_OWNER } from './store/scope.ts';

/** The port that Electron gives a utility process. The portal does not import Electron's types. */
interface ParentPort {
  on(event: 'message', listener: (event: { data: MessageToPortal }) => void): void;
  postMessage(message: MessageFromPortal): void;
}

const port: ParentPort = Reflect.get(process, 'parentPort');
let portal: Portal | undefined;

async function open(database: DatabaseAccess): Promise<void> {
  try {
    portal = await openPortal({
      database,
      workerFile: new URL('portal-worker.js', import.meta.url),
    });
    port.postMessage({ kind: 'opened' });
  } catch (error) {
    port.postMessage({ kind: 'refused', message: messageOf(error) });
  }
}

async function answer({ id, url, method, headers, body }: RequestMessage): Promise<void> {
  if (!portal) return;
  const response = await portal.fetch(new Request(url, { method, headers, body }), LOCAL_OWNER);
  port.postMessage({
    kind: 'response',
    id,
    status: response.status,
    headers: [...response.headers],
    body: response.body && (await response.arrayBuffer()),
  });
}

async function close(): Promise<void> {
  await portal?.close();
  process.exit(0);
}

port.on('message', ({ data: message }) => {
  if (message.kind === 'open') void open(message.database);
  else if (message.kind === 'request') void answer(message);
  else void close();
});
