import { queryOptions } from '@tanstack/react-query';
import { doneSchema, ownAccountSchema, recoveryCodesSchema } from '#shared/api/auth.ts';
import type { OwnAccountChange } from '#shared/api/auth.ts';
import { accountQuery } from './account.ts';
import { callApi } from './client.ts';
import { queryClient } from './query-client.ts';

export const ownAccountQuery = queryOptions({
  queryKey: [...accountQuery.queryKey, 'details'],
  queryFn: ({ signal }) => callApi('account', ownAccountSchema, { signal }),
});

export function refreshAccount(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: accountQuery.queryKey });
}

export async function changeOwnAccount(body: OwnAccountChange): Promise<void> {
  await callApi('account', ownAccountSchema, { method: 'PATCH', body });
  await refreshAccount();
}

export async function changePassword(current: string, next: string): Promise<void> {
  const body = { current_password: current, new_password: next };
  await callApi('/auth/password', doneSchema, { method: 'POST', body });
}

export async function turnOffTwoFactor(password: string): Promise<void> {
  await callApi('/auth/2fa/disable', doneSchema, { method: 'POST', body: { password } });
  await refreshAccount();
}

export async function renewRecoveryCodes(password: string): Promise<string[]> {
  const request = { method: 'POST', body: { password } } as const;
  return (await callApi('/auth/2fa/recovery_codes', recoveryCodesSchema, request)).recovery_codes;
}
