import { ApiError } from '#shared/api-error.ts';
import { networkCause } from '#shared/network-causes.ts';

export function unreachable(host: string, chromiumError: string): ApiError {
  const cause = networkCause(chromiumError);
  return new ApiError('PortalUnavailable', `${host} cannot be reached: ${cause}.`);
}
