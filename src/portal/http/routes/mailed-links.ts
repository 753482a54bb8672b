import * as schemas from '#shared/api/auth.ts';
import { readInvitation, register } from '../../auth/invitations.ts';
import { requestReset, resetOf, resetPassword } from '../../auth/password-changes.ts';
import { defineRoute, type Route } from '../route.ts';

const access = 'public';

export const mailedLinkRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/auth/forgot',
      access,
      summary: 'Ask for a reset link. The answer is the same for any address',
      body: schemas.forgotRequestSchema,
      response: schemas.doneSchema,
    },
    (call) => {
      requestReset(call, call.body.email);
      return schemas.DONE;
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: '/auth/recover/{token}',
      access,
      summary: 'Check a reset link',
      response: schemas.resetTokenSchema,
    },
    (call) => ({ email: resetOf(call, call.id).user.email }),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/recover',
      access,
      summary: 'Set a new password with a reset link, and end every session',
      body: schemas.resetRequestSchema,
      response: schemas.doneSchema,
    },
    async (call) => {
      await resetPassword(call, call.body.token, call.body.new_password);
      return schemas.DONE;
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: '/auth/token/userinfo/{token}',
      access,
      summary: 'Read an invitation',
      response: schemas.invitationSchema,
    },
    (call) => readInvitation(call, call.id),
  ),
  defineRoute(
    {
      method: 'put',
      path: '/auth/token/complete_registration/{token}',
      access,
      summary: 'Accept an invitation',
      body: schemas.registrationRequestSchema,
      response: schemas.doneSchema,
    },
    async (call) => {
      await register(call, call.id, call.body);
      return schemas.DONE;
    },
  ),
];
