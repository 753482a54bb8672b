import { ApiError } from '#shared/api-error.ts';
import { samlSettingsSchema, type SamlSettings } from '#shared/api/administration.ts';
import { MODULES, type Module } from '#shared/permissions.ts';
import type { Database } from '../store/database.ts';
import { sql, type Sql } from '../store/sql.ts';

export interface Client {
  id: number;
  name: string;
  parent_id: number | null;
  modules: Module[];
  saml: SamlSettings | null;
}

type ClientRow = Omit<Client, 'modules' | 'saml'> & Record<'modules' | 'saml', string | null>;

/** The clients that the rest of a query selects. */
export function clientsWhere(db: Database, rest: Sql): Client[] {
  const rows = db.all<ClientRow>(sql`
    SELECT id, name, parent_id, modules, saml FROM clients WHERE ${rest}`);
  return rows.map(({ modules, saml, ...row }) => ({
    ...row,
    modules: modules === null ? [...MODULES] : JSON.parse(modules),
    saml: saml === null ? null : samlSettingsSchema.parse(JSON.parse(saml)),
  }));
}

export function getClient(db: Database, id: number | string): Client {
  const [client] = clientsWhere(db, sql`id = ${id}`);
  if (!client) throw new ApiError('NotFound', `There is no client ${id}.`);
  return client;
}

export function findClientByName(db: Database, name: string): Client | undefined {
  return clientsWhere(db, sql`name = ${name} COLLATE NOCASE`)[0];
}

export function subclientsOf(db: Database, clientId: number): { id: number; name: string }[] {
  return db.all(sql`
    SELECT id, name FROM clients WHERE parent_id = ${clientId} ORDER BY name COLLATE NOCASE`);
}
