import { portalSettingsSchema } from '#shared/api/account.ts';
import * as schemas from '#shared/api/administration.ts';
import { DONE, doneSchema } from '#shared/api/auth.ts';
import { pageOf } from '#shared/api/basics.ts';
import { readAuditLog } from '../../auth/audit-log.ts';
import { addClient, changeClient, listClients } from '../../auth/client-administration.ts';
import { showClient } from '../../auth/client-administration.ts';
import { getClient } from '../../auth/clients.ts';
import { changePortalSettings, sendTestLetter } from '../../auth/portal-administration.ts';
import { readPortalSettings } from '../../store/portal-settings.ts';
import { defineRoute, type Route } from '../route.ts';

const access = 'admin';

export const administrationRoutes: Route[] = [
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/clients',
      access,
      summary: 'List clients',
      query: schemas.searchQuerySchema.omit({ client_id: true }),
      response: pageOf(schemas.clientSchema),
    },
    ({ stores, query }) => listClients(stores.db, query),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/admin/clients',
      access,
      summary: 'Add a client',
      status: 201,
      body: schemas.newClientSchema,
      response: schemas.clientSchema,
    },
    (call) => call.commit(() => showClient(call.stores.db, addClient(call, call.body))),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/clients/{id}',
      access,
      summary: 'Read a client',
      response: schemas.clientSchema,
    },
    ({ stores: { db }, id }) => showClient(db, getClient(db, id)),
  ),
  defineRoute(
    {
      method: 'patch',
      path: '/v0/admin/clients/{id}',
      access,
      summary: "Change a client's name, parent, modules or single sign-on",
      body: schemas.clientChangeSchema,
      response: schemas.clientSchema,
    },
    (call) => call.commit(() => showClient(call.stores.db, changeClient(call, call.id, call.body))),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/settings',
      access,
      summary: "Read the portal's settings",
      response: portalSettingsSchema,
    },
    ({ stores }) => readPortalSettings(stores.db),
  ),
  defineRoute(
    {
      method: 'patch',
      path: '/v0/admin/settings',
      access,
      summary: "Change the portal's settings. Omitted keys are kept",
      body: schemas.portalSettingsChangeSchema,
      response: portalSettingsSchema,
    },
    (call) => call.commit(() => changePortalSettings(call, call.body)),
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/mail',
      access,
      summary: 'Say how the portal sends mail',
      response: schemas.mailStatusSchema,
    },
    ({ visit }) => {
      const { server = null, from = null } = visit?.site.mailer ?? {};
      return { server, from };
    },
  ),
  defineRoute(
    {
      method: 'post',
      path: '/v0/admin/mail/test',
      access,
      summary: 'Send yourself a letter',
      response: doneSchema,
    },
    async (call) => {
      await sendTestLetter(call);
      return DONE;
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: '/v0/admin/audit',
      access,
      summary: 'Read the audit log, newest first',
      query: schemas.auditQuerySchema,
      response: pageOf(schemas.auditEntrySchema),
    },
    ({ stores, query }) => readAuditLog(stores.db, query),
  ),
];
