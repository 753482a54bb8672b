import { X509Certificate } from 'node:crypto';
import { ApiError } from '#shared/api-error.ts';
import type { ClientChange, ListedClient, NewClient } from '#shared/api/administration.ts';
import type { SamlSettings, SearchQuery } from '#shared/api/administration.ts';
import type { Page } from '#shared/api/basics.ts';
import { MODULES } from '#shared/permissions.ts';
import { foldText } from '#shared/words.ts';
import { logChange } from '../store/change-log.ts';
import { balanceOf } from '../store/credits.ts';
import type { Database } from '../store/database.ts';
import { sql } from '../store/sql.ts';
import { audit, describeChange } from './audit-log.ts';
import { clientsWhere, findClientByName, getClient, subclientsOf, type Client } from './clients.ts';
import { certificatesIn, serviceProviderOf } from './saml-settings.ts';
import { savedSiteUrl } from './site-url.ts';
import { revokeTokens } from './tokens.ts';
import { usersWhere } from './users.ts';
import type { Caller } from './visit.ts';

export function listClients(
  db: Database,
  { q, start, length }: Omit<SearchQuery, 'client_id'>,
): Page<ListedClient> {
  const clients = clientsWhere(db, sql`true ORDER BY name COLLATE NOCASE`).filter(({ name }) =>
    foldText(name).includes(foldText(q)),
  );
  const data = clients.slice(start, start + length).map((client) => showClient(db, client));
  return { data, total: clients.length, aggregations: {} };
}

export function showClient(db: Database, client: Client): ListedClient {
  const siteUrl = savedSiteUrl(db);
  return {
    ...client,
    service_provider: siteUrl ? serviceProviderOf(siteUrl, client.id) : null,
    users: db.ids(sql`SELECT id FROM users WHERE client_id = ${client.id}`).length,
    quoins: balanceOf(db, client.id),
  };
}

export function addClient(caller: Caller, { name, ...details }: NewClient): Client {
  const { db } = caller.stores;
  assertNameIsFree(db, name);
  const { id } = db.one<{ id: number }>(
    sql`INSERT INTO clients (name) VALUES (${name}) RETURNING id`,
  );
  audit(caller, 'client_added', { name, clientId: id }, apply(db, getClient(db, id), details));
  return getClient(db, id);
}

export function changeClient(caller: Caller, id: string, change: ClientChange): Client {
  const { db } = caller.stores;
  const client = getClient(db, id);
  const detail = apply(db, client, change);
  if (detail) audit(caller, 'client_changed', { name: client.name, clientId: client.id }, detail);
  if (change.saml && !client.saml) endPasswordSessions(caller, client);
  return getClient(db, id);
}

/** The administrator's own is kept, so that they can take back settings that do not work. */
function endPasswordSessions({ stores: { db }, visit }: Caller, client: Client): void {
  for (const user of usersWhere(db, sql`u.client_id = ${client.id}`)) {
    revokeTokens(db, user.id, ['session', 'reset'], visit?.session);
  }
}

/** Returns what changed, in words. */
function apply(db: Database, before: Client, change: ClientChange): string {
  const client = { ...before, ...change };
  if (change.name !== undefined) assertNameIsFree(db, change.name, client.id);
  if (typeof change.parent_id === 'number') assertMayActFor(db, change.parent_id, client);
  const modules = MODULES.filter((module) => client.modules.includes(module));
  const detail = describeChange(summaryOf(db, before), summaryOf(db, { ...client, modules }));
  db.run(sql`
    UPDATE clients SET name = ${client.name}, parent_id = ${client.parent_id},
      modules = ${modules.length === MODULES.length ? null : JSON.stringify(modules)},
      saml = ${client.saml && JSON.stringify(client.saml)}
    WHERE id = ${client.id}`);
  for (const owner of new Set([client.id, client.parent_id, before.parent_id])) {
    if (owner !== null) logChange(db, { owner, collection: 'account' });
  }
  return detail;
}

function summaryOf(db: Database, { saml, parent_id: parentId, ...client }: Client): object {
  const parent = parentId === null ? null : getClient(db, parentId).name;
  return { ...client, parent, saml: saml && describeSaml(saml) };
}

/** It also refuses a certificate that cannot be read, before anyone is locked out by it. */
function describeSaml({ issuer, entry_point: url, certificate }: SamlSettings): string {
  try {
    const prints = certificatesIn(certificate).map(
      (pem) => new X509Certificate(pem).fingerprint256,
    );
    return `${issuer} at ${url} with ${prints.join(' and ')}`;
  } catch {
    throw new ApiError('ValidationError', 'saml.certificate: It is not an X.509 certificate');
  }
}

function assertNameIsFree(db: Database, name: string, ownId?: number): void {
  const namesake = findClientByName(db, name);
  if (namesake && namesake.id !== ownId) {
    throw new ApiError('Conflict', `There is already a client called ${namesake.name}.`);
  }
}

function assertMayActFor(db: Database, parentId: number, client: Client): void {
  const parent = getClient(db, parentId);
  if (parent.id === client.id) throw new ApiError('Conflict', 'A client cannot be its own parent.');
  if (parent.parent_id !== null || subclientsOf(db, client.id).length > 0) {
    throw new ApiError('Conflict', 'A sub-client cannot have sub-clients of its own.');
  }
}
