import { ApiError } from '#shared/api-error.ts';
import type { Database } from '../store/database.ts';
import type { View } from '../store/scope.ts';
import type { Attempts } from './attempts.ts';
import type { SamlRequests } from './saml-requests.ts';
import type { Token } from './tokens.ts';
import { getUser, type User } from './users.ts';

export interface Letter {
  to: string;
  subject: string;
  text: string;
}

export interface Mailer {
  /** Host and port. */
  server: string;
  from: string;
  send(letter: Letter): Promise<void>;
}

/** What `watchfloor serve` adds to a portal. */
export interface Site {
  /** The origin at which users reach it. */
  url: string;
  mailer: Mailer | undefined;
  attempts: Attempts;
  samlRequests: SamlRequests;
  /** For work whose duration or failure must not show in the reply. */
  afterReply(work: () => Promise<void>): void;
}

/** A request that came over the network. A workspace on this computer has none. */
export interface Visit {
  site: Site;
  address: string;
  /** The address, or for IPv6 its /64, all of which one machine may hold. */
  network: string;
  isFromForeignOrigin: boolean;
  /** Absent for an API token, and if nobody is signed in. */
  session?: Token;
  mustActivate2fa?: boolean;
  /** What the portal tells the server's log. A path could hold a token, so it names the route. */
  trace: { route?: string; user?: number; error?: Error };
}

/** Whoever makes a call: over the network, or as the owner. */
export interface Caller {
  stores: View;
  visit?: Visit;
}

export function visitOf({ visit }: Caller): Visit {
  if (!visit) throw new ApiError('NotFound', 'Only a team portal has accounts and signing in.');
  return visit;
}

export function signedInUser(caller: Caller): User {
  visitOf(caller);
  return getUser(caller.stores.db, caller.stores.principal.userId);
}

/** Runs a check of a token, and counts it against the caller's address if it throws. */
export function limited<Result>(caller: Caller, check: () => Result): Result {
  const { site, network } = visitOf(caller);
  const forgive = site.attempts.count({ address: network });
  const result = check();
  forgive();
  return result;
}

export function write<Result>(caller: Caller, work: (db: Database) => Result): Promise<Result> {
  const { db } = caller.stores;
  return db.write(() => work(db));
}
