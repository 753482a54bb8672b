import type { CacheProvider } from '@node-saml/node-saml';
import { MINUTE_MS } from '#shared/durations.ts';

export const SAML_REQUEST_MS = 10 * MINUTE_MS;

/** A sign-in that was sent to an identity provider. */
export interface SamlRequest {
  clientId: number;
  username: string;
  /** The SHA-256 of the verifier. */
  challenge: string;
  remember_me: boolean;
  redirect_path?: string | null;
}

/** The requests that await an answer. A restart forgets them, which only makes a user try again. */
export class SamlRequests {
  readonly #pending = new Map<string, SamlRequest & { sentAt: number }>();

  add(id: string, request: SamlRequest): void {
    for (const earlier of this.#pending.keys()) {
      if (this.find(earlier)) break;
      this.#pending.delete(earlier);
    }
    this.#pending.set(id, { ...request, sentAt: Date.now() });
  }

  find(id: string): (SamlRequest & { sentAt: number }) | undefined {
    const request = this.#pending.get(id);
    return request && Date.now() - request.sentAt < SAML_REQUEST_MS ? request : undefined;
  }

  /** What node-saml checks `InResponseTo` against. It knows one request, and gives that up once. */
  cacheFor(id: string): CacheProvider {
    const sentAt = (key: string | null): string | null => {
      const request = key === id ? this.find(id) : undefined;
      return request ? new Date(request.sentAt).toISOString() : null;
    };
    const consume = async (key: string | null): Promise<string | null> => {
      const value = sentAt(key);
      if (value) this.#pending.delete(id);
      return value;
    };
    return {
      saveAsync: async () => null,
      getAsync: async (key) => sentAt(key),
      removeAsync: consume,
      consumeAsync: consume,
    };
  }
}
