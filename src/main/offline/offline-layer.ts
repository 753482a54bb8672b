import { hash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { describeFileError } from '#disk/file-errors.ts';
import { SealedFile } from '#keychain/sealed-file.ts';
import { countOf } from '#shared/words.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import { isOutage } from './connection.ts';
import { OfflineAccount, type OfflineHost } from './offline-account.ts';
import { pathOf } from './offline-routes.ts';

/** At start, the portal gets this long to say that the sign-in has ended, before anything is shown. */
const START_GRACE_MS = 1500;

const withId = z.object({ id: z.int() });
const identitySchema = z.object({
  user_id: z.int(),
  sub: z.string(),
  client: withId,
  roles: z.array(z.string()),
  modules: z.array(z.string()),
  subclients: z.array(withId),
});
type Identity = z.infer<typeof identitySchema>;

interface Known {
  /** The portal's latest answer to `tokeninfo`. */
  reply: string;
  identity: Identity;
}

/** Stands between a team workspace and its portal, and keeps each account's things apart. */
export class OfflineLayer {
  readonly #folder: string;
  readonly #key: string | null;
  readonly #host: OfflineHost;
  readonly #knownFile: SealedFile;
  #known: Known | undefined;
  #account: OfflineAccount | undefined;
  #hasBeenAsked = false;

  constructor(folder: string, key: string | null, host: OfflineHost) {
    this.#folder = folder;
    this.#key = key;
    this.#host = host;
    this.#knownFile = new SealedFile(path.join(folder, 'account.sealed'), key);
    this.#known = knownFrom(this.#knownFile.read());
  }

  /** That of whoever signed in last. Its files are opened on first use. */
  get account(): OfflineAccount | undefined {
    if (!this.#known) return undefined;
    this.#account ??= this.#open(this.#folderOf(this.#known));
    return this.#account;
  }

  unsentCount(): number {
    return this.account?.unsentCount ?? 0;
  }

  fetch(request: PortalRequest): Promise<Response> {
    const { account } = this;
    const isTokeninfo = pathOf(request) === 'tokeninfo';
    if (!account) return isTokeninfo ? this.identify(request) : this.#host.remote(request);
    return isTokeninfo ? this.#confirm(account, request) : account.fetch(request);
  }

  /** Asks the portal itself who has signed in, and turns to that account. */
  async identify(tokeninfo: PortalRequest): Promise<Response> {
    const response = await this.#learn(await this.#host.remote(tokeninfo));
    this.#hasBeenAsked = true;
    this.#account?.connection.restore();
    return response;
  }

  async wipe(): Promise<void> {
    const known = this.#known;
    await this.close();
    this.#knownFile.remove();
    if (known) await rm(this.#homeOf(known), { recursive: true, force: true, maxRetries: 5 });
  }

  async close(): Promise<void> {
    const account = this.#account;
    this.#known = undefined;
    this.#account = undefined;
    await account?.close();
  }

  /** A full or read-only disk must not keep an analyst from a portal that works. */
  #open(folder: string): OfflineAccount {
    try {
      return new OfflineAccount(folder, this.#key, this.#host);
    } catch (error) {
      const cause = describeFileError('use', folder, error);
      this.#host.onProblem(
        `${cause} Until Watchfloor is restarted, nothing is saved for offline use.`,
      );
      return new OfflineAccount(folder, null, this.#host);
    }
  }

  async #confirm({ connection }: OfflineAccount, tokeninfo: PortalRequest): Promise<Response> {
    const kept = new Response(this.#known?.reply, {
      headers: { 'content-type': 'application/json' },
    });
    const fresh = connection.send(tokeninfo).then((response) => this.#learn(response));
    const answers = this.#hasBeenAsked ? [fresh] : [fresh, sleep(START_GRACE_MS, kept)];
    this.#hasBeenAsked = true;
    return Promise.race(answers).catch((error: unknown) => {
      if (isOutage(error)) return kept;
      throw error;
    });
  }

  async #learn(response: Response): Promise<Response> {
    const known = response.ok ? knownFrom(await response.clone().text()) : undefined;
    const before = this.#known;
    if (!known || known.reply === before?.reply) return response;

    if (before && this.#folderOf(before) !== this.#folderOf(known))
      await this.#leave(before, known);
    else if (before && !hasSameRights(before, known)) this.account?.clearCache();
    this.#known = known;
    this.#knownFile.write(known.reply);
    return response;
  }

  /** What was written for one client is never sent as another's, even by the same user. */
  async #leave(before: Known, next: Known): Promise<void> {
    const unsent = this.#homeOf(before) === this.#homeOf(next) ? this.unsentCount() : 0;
    await this.close();
    if (unsent === 0) return;
    this.#host.onProblem(
      `You have been moved to another client, with ${countOf(unsent, 'unsent change')} for the earlier one. An administrator can move you back to send what is left. Signing out deletes it.`,
    );
  }

  /** An id alone is not enough: a portal that is rebuilt or restored gives it to someone else. */
  #homeOf({ identity }: Known): string {
    const address = hash('sha256', identity.sub).slice(0, 16);
    return path.join(this.#folder, 'accounts', `${identity.user_id}-${address}`);
  }

  #folderOf(known: Known): string {
    return path.join(this.#homeOf(known), String(known.identity.client.id));
  }
}

function knownFrom(reply: string | undefined): Known | undefined {
  if (reply === undefined) return undefined;
  const identity = identitySchema.safeParse(JSON.parse(reply)).data;
  return identity && { reply, identity };
}

function hasSameRights(first: Known, second: Known): boolean {
  return JSON.stringify(first.identity) === JSON.stringify(second.identity);
}
