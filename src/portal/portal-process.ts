// The entry point of a local portal's utility process. It answers only the main process.
import { messageOf } from '#shared/api-error.ts';
import { faultOf, onConsoleError, type Fault } from '#shared/fault.ts';
import type { Collecting, DatabaseAccess, MessageFromPortal } from '#shared/portal-messages.ts';
import type { MessageToPortal, PortalRole, RequestMessage } from '#shared/portal-messages.ts';
import { nodeHost } from './collectors/node-host.ts';
import { RelayedFetch } from './collectors/relayed-fetch.ts';
import { openPortal } from './portal.ts';
import { LOCAL_OWNER } from './store/scope.ts';
import type { WorkerSetup } from './work/task-queue.ts';

/** The port that Electron gives a utility process. The portal does not import Electron's types. */
interface ParentPort {
  on(event: 'message', listener: (event: { data: MessageToPortal }) => void): void;
  postMessage(message: MessageFromPortal): void;
}

interface Hosted {
  fetch(request: Request): Promise<Response>;
  close(): Promise<void>;
}

const port: ParentPort = Reflect.get(process, 'parentPort');
const relay = new RelayedFetch((message) => port.postMessage(message));
let portal: Hosted | undefined;

async function openAsOwner(setup: WorkerSetup, collecting?: Collecting): Promise<Hosted> {
  const host = nodeHost({
    fetch: (url, outgoing) => relay.fetch(url, outgoing),
    isScheduled: true,
    refusal: collecting?.refusal,
  });
  const own = await openPortal(setup, collecting && host);
  return { fetch: (request) => own.fetch(request, LOCAL_OWNER), close: () => own.close() };
}

async function openAsCopy(setup: WorkerSetup): Promise<Hosted> {
  const { openOfflineCopy } = await import('./sync/offline-copy.ts');
  return openOfflineCopy(setup);
}

async function open(
  database: DatabaseAccess,
  role: PortalRole,
  collecting: Collecting | undefined,
): Promise<void> {
  try {
    const setup = { database, workerFile: new URL('portal-worker.js', import.meta.url) };
    portal = await (role === 'copy' ? openAsCopy(setup) : openAsOwner(setup, collecting));
    port.postMessage({ kind: 'opened' });
  } catch (error) {
    port.postMessage({ kind: 'refused', message: messageOf(error), fault: faultOf(error) });
  }
}

async function answer({ id, url, method, headers, body }: RequestMessage): Promise<void> {
  if (!portal) return;
  const response = await portal.fetch(new Request(url, { method, headers, body }));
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

function report(fault: Fault): void {
  port.postMessage({ kind: 'fault', fault });
}

onConsoleError(console, report);
process.on('uncaughtExceptionMonitor', (error) => report(faultOf(error)));
port.on('message', ({ data: message }) => {
  if (message.kind === 'open') void open(message.database, message.role, message.collecting);
  else if (message.kind === 'request') void answer(message);
  else if (message.kind === 'fetched') relay.receive(message);
  else void close();
});
