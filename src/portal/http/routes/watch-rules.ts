import { ApiError } from '#shared/api-error.ts';
import * as schemas from '#shared/api/watch-rules.ts';
import { clientsWhere } from '../../auth/clients.ts';
import { getWatchRule, listWatchRules } from '../../detect/watch/list-rules.ts';
import { previewRule } from '../../detect/watch/preview-rule.ts';
import { ruleIdOf } from '../../detect/watch/written-rule.ts';
import { forgetRule } from '../../detect/run-detection.ts';
import type { Stores } from '../../store/signals/signal-store.ts';
import { listOf, sql } from '../../store/sql.ts';
import { changeWrittenRule, createWrittenRule } from '../../store/watch-rules.ts';
import { deleteWrittenRule, switchBuiltInRule } from '../../store/watch-rules.ts';
import { detectAgain } from '../detection.ts';
import { defineRoute, type Route } from '../route.ts';

const path = '/v0/watch_rules';
const guarded = {
  access: 'staff',
  permission: 'alertsManagement',
  query: schemas.watchRuleQuerySchema,
} as const;
const one = { ...guarded, path: `${path}/{id}`, response: schemas.watchRuleSchema };

export const watchRuleRoutes: Route[] = [
  defineRoute(
    {
      ...guarded,
      method: 'get',
      path,
      summary: 'List watch rules, the built-in ones included',
      response: schemas.watchRulesSchema,
    },
    ({ stores, query }) => {
      const data = listWatchRules(actingFor(stores, query));
      const served = sql`id IN ${listOf(stores.principal.clientIds)} ORDER BY name COLLATE NOCASE`;
      const clients = clientsWhere(stores.db, served).map(({ id, name }) => ({ id, name }));
      return { data, total: data.length, clients };
    },
  ),
  defineRoute(
    {
      ...guarded,
      method: 'post',
      path: `${path}/preview`,
      summary: 'Show what a filter matches, and count the alerts that it would raise',
      body: schemas.rulePreviewRequestSchema,
      response: schemas.rulePreviewSchema,
    },
    ({ stores, query, body }) => previewRule(actingFor(stores, query), body.filter, body.id),
  ),
  defineRoute(
    {
      ...one,
      method: 'post',
      path,
      summary: 'Add a watch rule, and run it',
      status: 201,
      body: schemas.newWatchRuleSchema,
    },
    async ({ query, body, commit, tasks, ...call }) => {
      const stores = actingFor(call.stores, query);
      const id = await commit(() => createWrittenRule(stores, body));
      await detectAgain({ stores, tasks });
      return getWatchRule(stores, String(id));
    },
  ),
  defineRoute(
    {
      ...one,
      method: 'patch',
      summary: 'Change a watch rule, or switch it on or off',
      body: schemas.watchRuleChangeSchema,
    },
    async ({ query, id, body, commit, tasks, ...call }) => {
      const stores = actingFor(call.stores, query);
      await commit(() => changeRule(stores, id, body));
      await detectAgain({ stores, tasks });
      return getWatchRule(stores, id);
    },
  ),
  defineRoute(
    { ...one, method: 'delete', summary: 'Delete a watch rule. Its alerts stay' },
    ({ stores, query, id, commit }) => commit(() => deleteRule(actingFor(stores, query), id)),
  ),
];

/** The portal's analysts keep the rules of every client, each with only that client's data. */
function actingFor(stores: Stores, query: { client_id?: number }): Stores {
  const { principal } = stores;
  const clientId = query.client_id ?? principal.clientId;
  if (!principal.clientIds.includes(clientId)) {
    throw new ApiError('NotFound', `There is no client ${clientId}.`);
  }
  return { ...stores, principal: { ...principal, clientId, clientIds: [clientId] } };
}

function changeRule(stores: Stores, id: string, change: schemas.WatchRuleChange): string {
  const rule = getWatchRule(stores, id);
  const { is_enabled: isEnabled = rule.is_enabled, ...rest } = change;
  if (!rule.is_built_in) changeWrittenRule(stores, id, change);
  else if (Object.keys(rest).length === 0) switchBuiltInRule(stores, id, isEnabled);
  else throw builtInRefusal();
  return id;
}

function deleteRule(stores: Stores, id: string): schemas.WatchRule {
  const rule = getWatchRule(stores, id);
  if (rule.is_built_in) throw builtInRefusal();
  deleteWrittenRule(stores, id);
  forgetRule(stores, ruleIdOf(rule));
  return rule;
}

function builtInRefusal(): ApiError {
  const message = 'A built-in rule can only be switched on or off. To change one, copy it.';
  return new ApiError('ValidationError', message);
}
