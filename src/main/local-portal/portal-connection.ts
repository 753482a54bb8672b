import { utilityProcess, type UtilityProcess } from 'electron';
import { ApiError } from '#shared/api-error.ts';
import type {
  DatabaseAccess,
  MessageFromPortal,
  MessageToPortal,
  PortalRole,
} from '#shared/portal-messages.ts';
import type { RequestMessage, ResponseMessage } from '#shared/portal-messages.ts';
import { BUNDLE } from '../bundle-paths.ts';
import { log } from '../diagnostics/log.ts';
import type { Network } from '../team/network.ts';
import { FetchRelay } from './fetch-relay.ts';

const REQUEST_TIMEOUT_MS = 60_000;
const CLOSE_TIMEOUT_MS = 3000;

export type PortalRequest = Omit<RequestMessage, 'kind' | 'id'>;

/** The way out for a portal's collectors, and why the machine's policy bars it, if it does. */
export interface Outside {
  network: Network;
  refusal: string | undefined;
}

/** One life of a local portal's utility process. */
export class PortalConnection {
  readonly #process: UtilityProcess;
  readonly #opening = Promise.withResolvers<void>();
  readonly #exit = Promise.withResolvers<void>();
  readonly #waiting = new Map<number, PromiseWithResolvers<ResponseMessage>>();
  readonly #relay: FetchRelay | undefined;
  readonly #collecting: Extract<MessageToPortal, { kind: 'open' }>['collecting'];
  #lastId = 0;
  #hasExited = false;

  constructor(outside?: Outside) {
    this.#collecting = outside && { refusal: outside.refusal };
    this.#relay = outside && new FetchRelay(outside.network, (message) => this.#post(message));
    this.#process = utilityProcess.fork(BUNDLE.portalProcess, [], {
      serviceName: 'Watchfloor portal',
    });
    this.#process.on('message', (message: MessageFromPortal) => this.#receive(message));
    this.#process.once('exit', (exitCode) => {
      log({ event: 'portal-ended', exitCode });
      this.#failEverything();
    });
    // It may end before anything has waited for it to open.
    this.#opening.promise.catch(() => undefined);
  }

  open(database: DatabaseAccess, role: PortalRole): Promise<void> {
    // The key goes by message: arguments and the environment are visible to other programs.
    this.#post({ kind: 'open', database, role, collecting: this.#collecting });
    return this.#opening.promise;
  }

  get exited(): Promise<void> {
    return this.#exit.promise;
  }

  async send(request: PortalRequest): Promise<ResponseMessage> {
    if (this.#hasExited) throw stopped();
    const id = ++this.#lastId;
    const reply = Promise.withResolvers<ResponseMessage>();
    const timeOut = (): void =>
      reply.reject(new ApiError('Timeout', 'The portal did not answer in time.'));
    const timer = setTimeout(timeOut, REQUEST_TIMEOUT_MS);
    this.#waiting.set(id, reply);
    this.#post({ ...request, kind: 'request', id });
    try {
      return await reply.promise;
    } finally {
      clearTimeout(timer);
      this.#waiting.delete(id);
    }
  }

  async close(): Promise<void> {
    if (this.#hasExited) return;
    this.#post({ kind: 'close' });
    const timer = setTimeout(() => this.#process.kill(), CLOSE_TIMEOUT_MS);
    await this.exited;
    clearTimeout(timer);
  }

  #post(message: MessageToPortal): void {
    this.#process.postMessage(message);
  }

  #receive(message: MessageFromPortal): void {
    switch (message.kind) {
      case 'response':
        return this.#waiting.get(message.id)?.resolve(message);
      case 'opened':
        log({ event: 'portal-opened' });
        return this.#opening.resolve();
      case 'refused':
        log({ event: 'portal-refused', fault: message.fault });
        return this.#opening.reject(new ApiError('WorkspaceUnavailable', message.message));
      case 'fault':
        return log({ event: 'error', source: 'portal', fault: message.fault });
      default:
        return this.#relay?.receive(message);
    }
  }

  #failEverything(): void {
    this.#hasExited = true;
    this.#relay?.abortAll();
    this.#exit.resolve();
    this.#opening.reject(stopped());
    for (const reply of this.#waiting.values()) reply.reject(stopped());
  }
}

function stopped(): ApiError {
  return new ApiError('PortalUnavailable', 'The portal stopped, and is being restarted.');
}
