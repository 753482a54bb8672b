import { z } from 'zod';
import * as schemas from '#shared/api/administration.ts';
import { pageOf } from '#shared/api/basics.ts';
import { issueApiToken, listApiTokens, revokeApiToken } from '../../auth/api-tokens.ts';
import { inviteAgain, inviteNewUser } from '../../auth/invitations.ts';
import { sendReset } from '../../auth/password-changes.ts';
import { changeUser, listUsers, resetSecondFactor } from '../../auth/user-administration.ts';
import { showUser } from '../../auth/user-administration.ts';
import { getUser } from '../../auth/users.ts';
import { write } from '../../auth/visit.ts';
import { defineRoute, type Route } from '../route.ts';

const access = 'admin';

export const userRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/users',
      access,
      summary: 'List users',
      query: schemas.searchQuerySchema,
      response: pageOf(schemas.userSchema),
    },
    ({ stores, query }) => listUsers(stores.db, query),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/admin/users',
      access,
      summary: 'Add a user, and invite them',
      status: 201,
      body: schemas.newUserSchema,
      response: schemas.invitedUserSchema,
    },
    (call) => inviteNewUser(call, call.body),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/users/{id}',
      access,
      summary: 'Read a user',
      response: schemas.userSchema,
    },
    ({ stores, id }) => showUser(getUser(stores.db, id)),
  ),
  defineRoute(
    {
      method: 'patch',
      path: '/v0/admin/users/{id}',
      access,
      summary: 'Change or disable a user',
      body: schemas.userChangeSchema,
      response: schemas.userSchema,
    },
    (call) => call.commit(() => showUser(changeUser(call, call.id, call.body))),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/admin/users/{id}/invitation',
      access,
      summary: 'Invite a user again, which ends the earlier link',
      response: schemas.deliverySchema,
    },
    (call) => inviteAgain(call, call.id),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/admin/users/{id}/reset',
      access,
      summary: 'Give a user a link that resets their password',
      response: schemas.deliverySchema,
    },
    (call) => sendReset(call, call.id),
  ),
  defineRoute(
    {
      method: 'delete',
      path: '/v0/admin/users/{id}/2fa',
      access,
      summary: "Remove a user's second factor, and end their sessions",
      response: schemas.userSchema,
    },
    (call) => call.commit(() => showUser(resetSecondFactor(call, call.id))),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/users/{id}/tokens',
      access,
      summary: "List a service user's API tokens",
      response: z.object({ data: z.array(schemas.apiTokenSchema) }),
    },
    ({ stores, id }) => ({ data: listApiTokens(stores.db, id) }),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/admin/users/{id}/tokens',
      access,
      summary: 'Give a service user an API token',
      status: 201,
      body: schemas.newApiTokenSchema,
      response: schemas.issuedApiTokenSchema,
    },
    (call) => write(call, () => issueApiToken(call, call.id, call.body)),
  ),
  defineRoute(
    {
      method: 'delete',
      path: '/v0/admin/tokens/{id}',
      access,
      summary: 'Revoke an API token',
      response: schemas.apiTokenSchema,
    },
    (call) => call.commit(() => revokeApiToken(call, call.id)),
  ),
];
