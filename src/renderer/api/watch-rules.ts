import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { rulePreviewSchema, watchRuleSchema, watchRulesSchema } from '#shared/api/watch-rules.ts';
import type {
  RulePreview,
  WatchRule,
  WatchRuleChange,
  WatchRules,
} from '#shared/api/watch-rules.ts';
import { callApi } from './client.ts';
import { queryClient } from './query-client.ts';

const PATH = 'watch_rules';

export function watchRulesQuery(clientId: number): UseQueryOptions<WatchRules> {
  return queryOptions<WatchRules>({
    queryKey: [PATH, clientId],
    queryFn: ({ signal }) =>
      callApi(PATH, watchRulesSchema, { parameters: { client_id: clientId }, signal }),
  });
}

export function rulePreviewQuery(
  clientId: number,
  body: { filter: string; id?: string },
): UseQueryOptions<RulePreview> {
  const options = { method: 'POST', parameters: { client_id: clientId }, body } as const;
  return queryOptions<RulePreview>({
    queryKey: [`${PATH}/preview`, clientId, body],
    queryFn: ({ signal }) => callApi(`${PATH}/preview`, rulePreviewSchema, { ...options, signal }),
  });
}

export function saveWatchRule(
  clientId: number,
  body: WatchRuleChange,
  id?: string,
): Promise<WatchRule> {
  return id ? write('PATCH', `${PATH}/${id}`, clientId, body) : write('POST', PATH, clientId, body);
}

export function deleteWatchRule(clientId: number, id: string): Promise<WatchRule> {
  return write('DELETE', `${PATH}/${id}`, clientId);
}

async function write(
  method: 'POST' | 'PATCH' | 'DELETE',
  path: string,
  clientId: number,
  body?: WatchRuleChange,
): Promise<WatchRule> {
  const rule = await callApi(path, watchRuleSchema, {
    method,
    parameters: { client_id: clientId },
    body,
  });
  await queryClient.invalidateQueries({ queryKey: [PATH] });
  return rule;
}
