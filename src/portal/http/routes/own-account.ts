import * as schemas from '#shared/api/auth.ts';
import { changeOwnAccount, readOwnAccount } from '../../auth/own-account.ts';
import { changePassword } from '../../auth/password-changes.ts';
import { withoutSession } from '../../auth/sessions.ts';
import { activate, newRecoveryCodes, startSetup, turnOff } from '../../auth/two-factor-setup.ts';
import { defineRoute, type Route } from '../route.ts';

export const ownAccountRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/account',
      access: 'person',
      summary: 'Read your own details',
      response: schemas.ownAccountSchema,
    },
    readOwnAccount,
  ),
  defineRoute(
    {
      method: 'patch',
      path: '/v0/account',
      access: 'person',
      summary: 'Change your name, phone or notifications',
      body: schemas.ownAccountChangeSchema,
      response: schemas.ownAccountSchema,
    },
    (call) => call.commit(() => changeOwnAccount(call, call.body)),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/password',
      access: 'person',
      summary: 'Change your password, and end your other sessions',
      body: schemas.passwordChangeSchema,
      response: schemas.doneSchema,
    },
    async (call) => {
      await changePassword(call, call.body.current_password, call.body.new_password);
      return schemas.DONE;
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/2fa/setup',
      access: 'newcomer',
      summary: 'Get a secret for an authenticator app',
      body: schemas.twoFactorSetupRequestSchema,
      response: schemas.twoFactorSetupSchema,
    },
    (call) => startSetup(call, call.body.password),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/2fa/activate',
      access: 'newcomer',
      summary: "Turn 2FA on with the app's first code",
      body: schemas.twoFactorActivationRequestSchema,
      response: schemas.twoFactorActivationSchema,
    },
    async (call) => {
      const activation = await activate(call, call.body.code);
      return activation.signed_out ? withoutSession(call, activation) : activation;
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/2fa/disable',
      access: 'person',
      summary: 'Turn 2FA off',
      body: schemas.passwordProofSchema,
      response: schemas.doneSchema,
    },
    async (call) => {
      await turnOff(call, call.body.password);
      return schemas.DONE;
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/2fa/recovery_codes',
      access: 'person',
      summary: 'Replace your recovery codes',
      body: schemas.passwordProofSchema,
      response: schemas.recoveryCodesSchema,
    },
    async (call) => ({ recovery_codes: await newRecoveryCodes(call, call.body.password) }),
  ),
];
