// The calls of the pages that need no account.
import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import type { z } from 'zod';
import { doneSchema, invitationSchema, precheckInfoSchema } from '#shared/api/auth.ts';
import { precheckSchema, resetTokenSchema, signedInSchema } from '#shared/api/auth.ts';
import { twoFactorActivationSchema, twoFactorSetupSchema } from '#shared/api/auth.ts';
import type { AuthType, Invitation, LoginRequest, RegistrationRequest } from '#shared/api/auth.ts';
import type { SignedIn, TwoFactorActivation, TwoFactorSetup } from '#shared/api/auth.ts';
import { callApi } from './client.ts';

/** Asking again would spend a token, or replace a secret that is on screen. */
const ONCE = { staleTime: 'static', gcTime: 0 } as const;

function post<Reply>(path: string, schema: z.ZodType<Reply>, body: object): Promise<Reply> {
  return callApi(path, schema, { method: 'POST', body });
}

export const precheckInfoQuery = queryOptions({
  queryKey: ['precheck-info'],
  queryFn: ({ signal }) => callApi('/auth/login/precheck-info', precheckInfoSchema, { signal }),
});

export async function precheck(username: string, redirectPath?: string): Promise<AuthType> {
  const body = { username, redirect_path: redirectPath };
  return (await post('/auth/login/precheck', precheckSchema, body)).auth_type;
}

export function logIn(request: LoginRequest): Promise<SignedIn> {
  return post('/login', signedInSchema, request);
}

export async function logOut(): Promise<void> {
  await post('/logout', doneSchema, {});
}

export async function askForReset(email: string): Promise<void> {
  await post('/auth/forgot', doneSchema, { email });
}

export function resetTokenQuery(token: string): UseQueryOptions<{ email: string }> {
  return {
    ...ONCE,
    queryKey: ['reset-token', token],
    queryFn: () => callApi(`/auth/recover/${encodeURIComponent(token)}`, resetTokenSchema),
  };
}

export async function resetPassword(token: string, password: string): Promise<void> {
  await post('/auth/recover', doneSchema, { token, new_password: password });
}

export function invitationQuery(token: string): UseQueryOptions<Invitation> {
  return {
    ...ONCE,
    queryKey: ['invitation', token],
    queryFn: () => callApi(`/auth/token/userinfo/${encodeURIComponent(token)}`, invitationSchema),
  };
}

export async function register(token: string, body: RegistrationRequest): Promise<void> {
  const path = `/auth/token/complete_registration/${encodeURIComponent(token)}`;
  await callApi(path, doneSchema, { method: 'PUT', body });
}

/** A forced activation needs no password: the user has only just given it. */
export function setUpTwoFactor(password?: string): Promise<TwoFactorSetup> {
  return post('/auth/2fa/setup', twoFactorSetupSchema, { password });
}

export const forcedSetupQuery = queryOptions({
  ...ONCE,
  queryKey: ['two-factor-setup'],
  queryFn: () => setUpTwoFactor(),
});

export function activateTwoFactor(code: string): Promise<TwoFactorActivation> {
  return post('/auth/2fa/activate', twoFactorActivationSchema, { code });
}
