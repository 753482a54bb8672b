import { explain, hasCode, hasStatus } from '#renderer/api/client.ts';
import { SERVICE_USER_MESSAGE } from '#shared/api/auth.ts';

export const TECHNICAL_PROBLEM = 'There was a technical problem, please try again';

export function explainLogin(error: Error): string {
  if (hasCode(error, 'ServiceUser')) return SERVICE_USER_MESSAGE;
  if (hasCode(error, 'CodeRequired')) return error.detail;
  return hasStatus(error, 401) ? 'Incorrect username or password.' : explain(error);
}

export function explainInvitation(error: Error): string | undefined {
  if (hasStatus(error, 401)) {
    return 'This invitation has expired. Please contact your customer success manager for a new one.';
  }
  if (hasStatus(error, 403, 404)) return 'This invitation is invalid, or has already been used.';
  return undefined;
}
