import { ApiError, errorBodySchema } from '#shared/api-error.ts';
import { healthSchema } from '#shared/api/auth.ts';
import { APP_ORIGIN } from '#shared/ipc.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import type { Network } from './network.ts';

/** What a load balancer answers when the portal behind it is down. */
const GATEWAY_STATUSES = [502, 503, 504];

/** A team portal, reached over the network. Whatever URL it is given, it talks to one origin. */
export class RemotePortal {
  readonly #address: string;
  readonly #network: Pick<Network, 'send'>;

  constructor(address: string, network: Pick<Network, 'send'>) {
    this.#address = address;
    this.#network = network;
  }

  /** Throws `PortalUnavailable` or `Timeout` if the portal itself did not answer. */
  async fetch(request: PortalRequest, cookie?: string): Promise<Response> {
    const url = new URL(this.#address);
    ({ pathname: url.pathname, search: url.search } = new URL(request.url));
    const headers: PortalRequest['headers'] = cookie
      ? [...request.headers, ['cookie', cookie]]
      : request.headers;
    const response = await this.#network.send({ ...request, url: url.href, headers });
    // Some gateways answer 404 for a portal that has stopped. A cookie shows that one was here.
    const mayBeDown =
      GATEWAY_STATUSES.includes(response.status) || (cookie && response.status === 404);
    if (mayBeDown && !(await isApiError(response))) {
      const message = `${url.host} cannot be reached: its gateway answered ${response.status}.`;
      throw new ApiError('PortalUnavailable', message);
    }
    return response;
  }

  /** Throws, naming the cause, unless a Watchfloor portal answers at this address. */
  async check(): Promise<void> {
    const response = await this.fetch(apiRequest('GET', '/health'));
    if (healthSchema.safeParse(await jsonOf(response)).success) return;
    const { host } = new URL(this.#address);
    const status = response.ok ? '' : ` (HTTP ${response.status})`;
    throw new Error(`${host} answered${status}, but it is not a Watchfloor portal.`);
  }
}

/** A request of the main process's own. The path follows `/api`. */
export function apiRequest(method: string, path: string): PortalRequest {
  return { method, url: `${APP_ORIGIN}/api${path}`, headers: [], body: null };
}

async function isApiError(response: Response): Promise<boolean> {
  return errorBodySchema.safeParse(await jsonOf(response)).success;
}

function jsonOf(response: Response): Promise<unknown> {
  return response
    .clone()
    .json()
    .catch(() => undefined);
}
