import { z } from 'zod';
import { ApiError } from '#shared/api-error.ts';
import { listQuerySchema, pageOf } from '#shared/api/basics.ts';
import { balanceSchema, grantSchema, ledgerEntrySchema } from '#shared/api/credits.ts';
import type { Balance, Grant } from '#shared/api/credits.ts';
import { audit } from '../../auth/audit-log.ts';
import { getClient } from '../../auth/clients.ts';
import type { Caller } from '../../auth/visit.ts';
import { grantCredits, readLedger } from '../../store/credits.ts';
import type { View } from '../../store/scope.ts';
import { sql } from '../../store/sql.ts';
import { defineRoute, type Route } from '../route.ts';

const ledgerQuerySchema = listQuerySchema
  .pick({ start: true, length: true })
  .extend({ client_id: z.coerce.number().int().optional() });

function visibleClient({ db, principal }: View, id = principal.clientId): number {
  const isVisible = principal.clientIds.includes(id) || principal.roles.includes('ROLE_ADMIN');
  if (isVisible && db.get(sql`SELECT 1 FROM clients WHERE id = ${id}`)) return id;
  throw new ApiError('NotFound', `There is no client ${id}.`);
}

function grant(caller: Caller, granted: Grant): Balance {
  const { stores } = caller;
  const { id, name } = getClient(stores.db, visibleClient(stores, granted.client_id));
  const detail = granted.note ? `${granted.amount}: ${granted.note}` : String(granted.amount);
  audit(caller, 'credits_granted', { name, clientId: id }, detail);
  return grantCredits(stores, id, granted);
}

export const creditRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/credits',
      access: 'member',
      summary: "Read a client's credit ledger, newest first",
      query: ledgerQuerySchema,
      response: pageOf(ledgerEntrySchema),
    },
    ({ stores, query }) => readLedger(stores.db, visibleClient(stores, query.client_id), query),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/admin/credits',
      access: 'admin',
      summary: 'Grant credits to a client, or take some back',
      body: grantSchema,
      response: balanceSchema,
    },
    (call) => call.commit(() => grant(call, call.body)),
  ),
];
