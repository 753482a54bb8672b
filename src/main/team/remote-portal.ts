import { ApiError, errorBodySchema } from '#shared/api-error.ts';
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
    if (GATEWAY_STATUSES.includes(response.status) && !(await isApiError(response))) {
      const message = `${url.host} cannot be reached: its gateway answered ${response.status}.`;
      throw new ApiError('PortalUnavailable', message);
    }
    return response;
  }
}

async function isApiError(response: Response): Promise<boolean> {
  const body: unknown = await response
    .clone()
    .json()
    .catch(() => undefined);
  return errorBodySchema.safeParse(body).success;
}
