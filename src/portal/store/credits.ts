import { ApiError } from '#shared/api-error.ts';
import type { Page } from '#shared/api/basics.ts';
import type { Balance, Grant, LedgerEntry } from '#shared/api/credits.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { readPortalSettings } from './portal-settings.ts';
import type { RecordKey } from './records.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';

type NewEntry = Pick<LedgerEntry, 'kind' | 'amount'> & { ticketId?: number; note?: string };

export function balanceOf(db: Database, clientId: number): Balance {
  const { entries, available } = db.one<{ entries: number; available: number }>(sql`
    SELECT count(*) AS entries, coalesce(sum(amount), 0) AS available
    FROM credit_ledger WHERE owner = ${clientId}`);
  const metered = entries > 0;
  return { available, metered, low: metered && available <= readPortalSettings(db).low_credits };
}

/** Newest first. */
export function readLedger(
  db: Database,
  clientId: number,
  { start, length }: { start: number; length: number },
): Page<LedgerEntry> {
  const data = db.all<LedgerEntry>(sql`
    SELECT id, kind, amount, sum(amount) OVER (ORDER BY id) AS balance, ticket_id, note, author,
      created_at
    FROM credit_ledger WHERE owner = ${clientId} ORDER BY id DESC LIMIT ${length} OFFSET ${start}`);
  const { total } = db.one<{ total: number }>(sql`
    SELECT count(*) AS total FROM credit_ledger WHERE owner = ${clientId}`);
  return { data, total, aggregations: {} };
}

/** A negative amount takes credits back. */
export function grantCredits(view: View, clientId: number, { amount, note }: Grant): Balance {
  const { available } = balanceOf(view.db, clientId);
  if (available + amount < 0) {
    throw new ApiError('Conflict', `Only ${available} credits are left to take back.`);
  }
  addEntry(view, clientId, { kind: 'grant', amount, note });
  return balanceOf(view.db, clientId);
}

/** Call this in the transaction that stores the request, so that a refusal undoes it. */
export function chargeForRequest(view: View, request: RecordKey, price: number): void {
  const { metered, available } = balanceOf(view.db, request.owner);
  if (!metered || price === 0) return;
  if (available < price) {
    const message = 'There are no credits left for this request. Contact support to get more.';
    throw new ApiError('NoCredits', message);
  }
  addEntry(view, request.owner, { kind: 'debit', amount: -price, ticketId: request.id });
}

/** Gives back what a request still costs, which is nothing the second time. */
export function refundRequest(view: View, request: RecordKey): void {
  const { paid } = view.db.one<{ paid: number }>(sql`
    SELECT -coalesce(sum(amount), 0) AS paid FROM credit_ledger WHERE ticket_id = ${request.id}`);
  if (paid > 0)
    addEntry(view, request.owner, { kind: 'refund', amount: paid, ticketId: request.id });
}

function addEntry({ db, principal }: View, owner: number, entry: NewEntry): void {
  const { kind, amount, ticketId = null, note = null } = entry;
  db.run(sql`
    INSERT INTO credit_ledger (owner, kind, amount, ticket_id, note, author, created_at)
    VALUES (${owner}, ${kind}, ${amount}, ${ticketId}, ${note}, ${principal.name},
      ${new Date().toISOString()})`);
  logChange(db, { owner, collection: 'credits' });
}
