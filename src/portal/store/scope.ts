import { ApiError } from '#shared/api-error.ts';
import { hasPermission, isWriter, MODULES, ROLES } from '#shared/permissions.ts';
import type { Module, Permission, Role } from '#shared/permissions.ts';
import type { Database } from './database.ts';
import { sql, trusted, type Sql } from './sql.ts';

/** The `owner` of data that every client sees. */
export const COMMON = 0;

/** Who is asking. Every store call takes one, and sees only what it may see. */
export interface Principal {
  userId: number;
  name: string;
  /** The client whose profile applies, and who owns what this user creates. */
  clientId: number;
  /** Every client whose data is visible, `clientId` among them. */
  clientIds: readonly number[];
  roles: readonly Role[];
  modules: readonly Module[];
  /** The zone in which dates in filters and aggregations are read. The default is UTC. */
  timeZone?: string;
}

/** A database as one principal sees it. */
export interface View {
  db: Database;
  principal: Principal;
}

/** The one user of a workspace on this computer. */
export const LOCAL_OWNER: Principal = {
  userId: 1,
  name: 'Owner',
  clientId: 1,
  clientIds: [1],
  roles: ROLES,
  modules: MODULES,
};

/** Whoever reaches a team portal without signing in. */
export const NOBODY: Principal = {
  userId: -1,
  name: '',
  clientId: -1,
  clientIds: [],
  roles: [],
  modules: [],
};

/** For the portal's own work on one owner's data, such as detection. */
export function portalView(db: Database, owner: number): View {
  const principal = { userId: 0, name: 'Watchfloor', clientId: owner, clientIds: [owner] };
  return { db, principal: { ...principal, roles: [], modules: MODULES } };
}

/** For a write to one owner's record, which must take in nothing from the writer's other clients. */
export function narrowedTo({ db, principal }: View, owner: number): View {
  return { db, principal: { ...principal, clientIds: [owner] } };
}

export function visibleOwners(principal: Principal): number[] {
  return [COMMON, ...principal.clientIds];
}

/** True for the rows of the table called `alias` that the principal may see. */
export function inScope(principal: Principal, alias: string): Sql {
  const owners = visibleOwners(principal).map(Number).join(', ');
  return trusted(`${alias}.owner IN (${owners})`);
}

/** True for the rows of `records` called `alias` that are listed in a collection, and in scope. */
export function listedIn(principal: Principal, collection: string, alias = 'r'): Sql {
  const table = trusted(alias);
  return sql`${table}.collection = ${collection} AND ${table}.listed
    AND ${inScope(principal, alias)}`;
}

/** True for one user's own rows. A search says what they investigate, so no colleague sees it. */
export function ownedBy({ clientId, userId }: Principal): Sql {
  return sql`client_id = ${clientId} AND user_id = ${userId}`;
}

/** Only administrators write common data. What anyone else imports belongs to their client. */
export function ownerOfWrites(principal: Principal): number {
  return principal.roles.includes('ROLE_ADMIN') ? COMMON : principal.clientId;
}

export function assertMayChange(principal: Principal, owner: number): void {
  if (owner === COMMON && ownerOfWrites(principal) !== COMMON) {
    throw new ApiError('Forbidden', 'Only an administrator can change what all clients share.');
  }
}

export function mayRead(principal: Principal, { permission }: { permission: Permission }): boolean {
  return hasPermission(principal.modules, permission);
}

export function assertMayRead(principal: Principal, collection: { permission: Permission }): void {
  if (!mayRead(principal, collection)) {
    throw new ApiError('ModuleRequired', 'A premium subscription is needed');
  }
}

/** Reports and catalogue entries are written by analysts, whoever owns them. */
export function assertMayWrite(principal: Principal, collection: { permission: Permission }): void {
  assertMayRead(principal, collection);
  if (!isWriter(principal.roles)) {
    throw new ApiError('Forbidden', 'Only an analyst can write or change intelligence.');
  }
}
