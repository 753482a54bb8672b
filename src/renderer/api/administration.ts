import { keepPreviousData, queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { z } from 'zod';
import { portalSettingsSchema } from '#shared/api/account.ts';
import * as schemas from '#shared/api/administration.ts';
import type { ApiToken, AuditEntry, Delivery } from '#shared/api/administration.ts';
import type { ListedClient, ListedUser } from '#shared/api/administration.ts';
import { doneSchema } from '#shared/api/auth.ts';
import { pageOf, type Page } from '#shared/api/basics.ts';
import { balanceSchema, type Balance, type Grant } from '#shared/api/credits.ts';
import { LIMITS } from '#shared/limits.ts';
import { callApi, type Parameters } from './client.ts';
import { queryClient } from './query-client.ts';

export type InvitedUser = z.infer<typeof schemas.invitedUserSchema>;
export type IssuedApiToken = z.infer<typeof schemas.issuedApiTokenSchema>;

function read<Reply>(
  path: string,
  schema: z.ZodType<Reply>,
  parameters: Parameters = {},
): UseQueryOptions<Reply> {
  return queryOptions<Reply>({
    queryKey: ['admin', path, parameters],
    queryFn: ({ signal }) => callApi(`admin/${path}`, schema, { parameters, signal }),
    // The change log does not tell of sign-ins, tokens or the audit log, so each visit asks again.
    staleTime: 0,
  });
}

function readPage<Row>(
  path: string,
  schema: z.ZodType<Row>,
  parameters: Parameters,
): UseQueryOptions<Page<Row>> {
  return { ...read(path, pageOf(schema), parameters), placeholderData: keepPreviousData };
}

async function write<Reply>(
  method: 'POST' | 'PATCH' | 'DELETE',
  path: string,
  schema: z.ZodType<Reply>,
  body?: object,
): Promise<Reply> {
  const reply = await callApi(`admin/${path}`, schema, { method, body });
  await queryClient.invalidateQueries({ queryKey: ['admin'] });
  return reply;
}

export function usersQuery(parameters: Parameters): UseQueryOptions<Page<ListedUser>> {
  return readPage('users', schemas.userSchema, parameters);
}

export function addUser(user: schemas.NewUser): Promise<InvitedUser> {
  return write('POST', 'users', schemas.invitedUserSchema, user);
}

export function changeUser(id: number, change: schemas.UserChange): Promise<ListedUser> {
  return write('PATCH', `users/${id}`, schemas.userSchema, change);
}

export function inviteAgain(userId: number): Promise<Delivery> {
  return write('POST', `users/${userId}/invitation`, schemas.deliverySchema);
}

export function sendResetLink(userId: number): Promise<Delivery> {
  return write('POST', `users/${userId}/reset`, schemas.deliverySchema);
}

export function resetTwoFactor(userId: number): Promise<ListedUser> {
  return write('DELETE', `users/${userId}/2fa`, schemas.userSchema);
}

export function tokensQuery(userId: number): UseQueryOptions<{ data: ApiToken[] }> {
  return read(`users/${userId}/tokens`, z.object({ data: z.array(schemas.apiTokenSchema) }));
}

export function issueToken(userId: number, name: string, days: number): Promise<IssuedApiToken> {
  return write('POST', `users/${userId}/tokens`, schemas.issuedApiTokenSchema, { name, days });
}

export function revokeToken(id: number): Promise<ApiToken> {
  return write('DELETE', `tokens/${id}`, schemas.apiTokenSchema);
}

export function clientsQuery(parameters: Parameters): UseQueryOptions<Page<ListedClient>> {
  return readPage('clients', schemas.clientSchema, parameters);
}

export const allClientsQuery = clientsQuery({ length: LIMITS.pageLength });

export function clientQuery(id: string): UseQueryOptions<ListedClient> {
  return read(`clients/${encodeURIComponent(id)}`, schemas.clientSchema);
}

export function addClient(client: schemas.NewClient): Promise<ListedClient> {
  return write('POST', 'clients', schemas.clientSchema, client);
}

export function changeClient(id: number, change: schemas.ClientChange): Promise<ListedClient> {
  return write('PATCH', `clients/${id}`, schemas.clientSchema, change);
}

export async function grantCredits(grant: Grant): Promise<Balance> {
  const balance = await write('POST', 'credits', balanceSchema, grant);
  await queryClient.invalidateQueries({ queryKey: ['credits'] });
  return balance;
}

export const portalSettingsQuery = read('settings', portalSettingsSchema);

export async function changePortalSettings(change: schemas.PortalSettingsChange): Promise<void> {
  await write('PATCH', 'settings', portalSettingsSchema, change);
}

export const mailStatusQuery = read('mail', schemas.mailStatusSchema);

export async function sendTestLetter(): Promise<void> {
  await callApi('admin/mail/test', doneSchema, { method: 'POST' });
}

export function auditQuery(parameters: Parameters): UseQueryOptions<Page<AuditEntry>> {
  return readPage('audit', schemas.auditEntrySchema, parameters);
}
