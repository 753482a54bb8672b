import { z } from 'zod';
import * as schemas from '#shared/api/auth.ts';
import { logIn } from '../../auth/password-login.ts';
import { precheck } from '../../auth/precheck.ts';
import { closeSession, withoutSession } from '../../auth/sessions.ts';
import { visitOf } from '../../auth/visit.ts';
import { readPortalSettings } from '../../store/portal-settings.ts';
import { defineRoute, type Route } from '../route.ts';

const access = 'public';

export const authenticationRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/health',
      access,
      summary: 'Check, without signing in, that the portal can read its database',
      response: schemas.healthSchema,
    },
    ({ stores }) => {
      readPortalSettings(stores.db);
      return { status: 'ok', product: 'watchfloor' };
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: '/auth/login/precheck-info',
      access,
      summary: 'Read what the sign-in page shows',
      query: z.object({ username: schemas.precheckRequestSchema.shape.username.optional() }),
      response: schemas.precheckInfoSchema,
    },
    (call): schemas.PrecheckInfo => {
      const { banner, support_email } = readPortalSettings(call.stores.db);
      const { username } = call.query;
      return {
        banner,
        support_email,
        sends_mail: visitOf(call).site.mailer !== undefined,
        auth_type: username === undefined ? undefined : precheck(call, username),
      };
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/login/precheck',
      access,
      summary: 'Ask how an address signs in',
      body: schemas.precheckRequestSchema,
      response: schemas.precheckSchema,
    },
    (call) => ({
      auth_type: precheck(call, call.body.username),
      redirect_path: call.body.redirect_path,
    }),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/login',
      access,
      summary: 'Sign in with a password, and a code if 2FA is on',
      body: schemas.loginRequestSchema,
      response: schemas.signedInSchema,
    },
    (call) => logIn(call, call.body),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/logout',
      access,
      summary: 'End this session',
      response: schemas.doneSchema,
    },
    async (call) => {
      await closeSession(call);
      return withoutSession(call, schemas.DONE);
    },
  ),
];
