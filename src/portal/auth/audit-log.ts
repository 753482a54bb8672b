import type { AuditAction, AuditEntry, AuditQuery } from '#shared/api/administration.ts';
import type { Page } from '#shared/api/basics.ts';
import type { Database } from '../store/database.ts';
import { sql } from '../store/sql.ts';
import { findUser, type User } from './users.ts';
import type { Caller } from './visit.ts';

/** Whom or what something was done to, and the client that it concerns. */
export interface Subject {
  name: string;
  clientId: number | null;
}

export const ABOUT_PORTAL: Subject = { name: 'The portal', clientId: null };

export function aboutUser({ email, client_id: clientId }: User): Subject {
  return { name: email, clientId };
}

/** Call this in the transaction that does the deed. */
export function audit(caller: Caller, action: AuditAction, subject: Subject, detail = ''): void {
  const { db, principal } = caller.stores;
  const actor = findUser(db, principal.userId)?.email ?? principal.name;
  db.run(sql`
    INSERT INTO audit_log (created_at, action, actor, subject, detail, client_id, address)
    VALUES (${new Date().toISOString()}, ${action}, ${actor}, ${subject.name}, ${detail},
      ${subject.clientId}, ${caller.visit?.address ?? null})`);
}

/** "role: ROLE_CLIENT_USER → ROLE_ADMIN", for each field that differs. */
export function describeChange<Fields extends object>(before: Fields, after: Fields): string {
  const earlier = new Map(Object.entries(before));
  return Object.entries(after)
    .filter(([field, value]) => shown(earlier.get(field)) !== shown(value))
    .map(([field, value]) => `${field}: ${difference(earlier.get(field), value)}`)
    .join('; ');
}

/** Of a list, only what came and went: "+MODULE_VULN, -SERVICE_PREMIUM". */
function difference(from: unknown, to: unknown): string {
  if (!Array.isArray(from) || !Array.isArray(to)) return `${shown(from)} → ${shown(to)}`;
  const added = to.filter((item) => !from.includes(item)).map((item) => `+${shown(item)}`);
  const removed = from.filter((item) => !to.includes(item)).map((item) => `-${shown(item)}`);
  return [...added, ...removed].join(', ');
}

function shown(value: unknown): string {
  return typeof value === 'string' && value ? value : JSON.stringify(value);
}

/** Newest first. */
export function readAuditLog(db: Database, query: AuditQuery): Page<AuditEntry> {
  const { q, action = null, client_id: clientId = null, start, length } = query;
  const matching = sql`FROM audit_log
    WHERE (${action} IS NULL OR action = ${action})
      AND (${clientId} IS NULL OR client_id = ${clientId})
      AND instr(lower(concat_ws(' ', actor, subject, detail, address)), lower(${q}))`;
  return db.read(() => ({
    data: db.all<AuditEntry>(
      sql`SELECT * ${matching} ORDER BY id DESC LIMIT ${length} OFFSET ${start}`,
    ),
    total: db.one<{ total: number }>(sql`SELECT count(*) AS total ${matching}`).total,
    aggregations: {},
  }));
}
