import { identityFields, passwordResetSchema } from '#shared/api/identities.ts';
import { identities } from '../../collections/exposure.ts';
import { markPasswordReset } from '../../exposure/identities.ts';
import { showRecord } from '../../store/query/list-records.ts';
import { defineRoute, type Route } from '../route.ts';

export const identityRoutes: Route[] = [
  defineRoute(
    {
      method: 'patch',
      path: `/v0/${identities.path}/{id}`,
      access: 'member',
      permission: identities.permission,
      summary: "Record that an account's password was reset",
      body: passwordResetSchema,
      response: identityFields,
    },
    ({ stores, id, body, expectedVersion, commit }) =>
      commit(() => {
        markPasswordReset(stores, id, { isReset: body.password_reset, version: expectedVersion });
        return showRecord(stores, identities, id);
      }),
  ),
];
