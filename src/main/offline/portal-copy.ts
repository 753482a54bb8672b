import { z } from 'zod';
import { ApiError, bodyOf } from '#shared/api-error.ts';
import { copyStateSchema, storedPageSchema, ticketNameSchema } from '#shared/api/sync.ts';
import type { CopyState, TicketName } from '#shared/api/sync.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import type { Upstream } from '../proxy/api-proxy.ts';
import { apiRequest } from '../team/remote-portal.ts';
import { setAside } from './account-file.ts';
import { renumber } from './renumbering.ts';

/** Starts the process that holds an offline copy. */
export type StartCopy = (access: DatabaseAccess) => { fetch: Upstream; stop(): Promise<void> };

const appliedSchema = z.object({ reply: z.unknown(), tickets: z.array(ticketNameSchema) });

export interface Applied {
  /** What the portal would have answered. */
  response: Response;
  tickets: TicketName[];
}

/** The main process's handle on an offline copy, which is a portal with one user's records. */
export class PortalCopy {
  readonly #process: ReturnType<StartCopy>;
  readonly #opened: Promise<void>;
  readonly #realIds: ReadonlyMap<number, number>;
  #state = copyStateSchema.parse({});
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(start: StartCopy, access: DatabaseAccess, realIds: ReadonlyMap<number, number>) {
    this.#realIds = realIds;
    this.#process = start(access);
    this.#opened = this.#open(access).catch(console.error);
  }

  async state(): Promise<CopyState> {
    await this.#opened;
    return this.#state;
  }

  async fetch(request: PortalRequest): Promise<Response> {
    const { edited } = await this.state();
    // A ticket that was made offline keeps that number here until the next sync.
    const synced = [...this.#realIds].filter(([offlineId]) => !edited.includes(offlineId));
    return this.#process.fetch(await renumber(request, new Map(synced)));
  }

  /** Runs work that changes the copy, after all earlier such work has ended. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const turn = this.#lastTurn.then(work);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }

  /** Makes an analyst's change here, under the portal's own rules. */
  async apply(request: PortalRequest): Promise<Applied> {
    const response = await this.fetch(request);
    const { data: applied } = appliedSchema.safeParse(await response.clone().json());
    if (!applied) return { response, tickets: [] };
    await this.#readState();
    const { reply, tickets } = applied;
    return { response: Response.json(reply, { status: response.status }), tickets };
  }

  /** Resolves to whether the page's part of the copy has reached the end of the log. */
  async storePage(page: ArrayBuffer): Promise<boolean> {
    const reply = await this.#call({ ...apiRequest('POST', '/copy/pages'), body: page });
    await this.#readState();
    return storedPageSchema.parse(reply).is_at_end;
  }

  async dropCatalogues(): Promise<void> {
    await this.#call(apiRequest('DELETE', '/copy/catalogues'));
    await this.#readState();
  }

  async close(): Promise<void> {
    await this.#opened;
    await this.#lastTurn;
    await this.#process.stop();
  }

  /** Everything in a copy but its drafts can be synced again, so a damaged one is started anew. */
  async #open({ file }: DatabaseAccess): Promise<void> {
    try {
      await this.#readState();
    } catch (error) {
      if (!(error instanceof ApiError) || error.code !== 'WorkspaceUnavailable') throw error;
      setAside(file);
      await this.#readState();
    }
  }

  async #readState(): Promise<void> {
    this.#state = copyStateSchema.parse(await this.#call(apiRequest('GET', '/copy/state')));
  }

  async #call(request: PortalRequest): Promise<unknown> {
    return bodyOf(await this.#process.fetch(request));
  }
}
