import { ApiError } from '#shared/api-error.ts';
import type { PortalRequest } from '../local-portal/portal-connection.ts';
import type { Upstream } from '../proxy/api-proxy.ts';
import { apiRequest, type RemotePortal } from './remote-portal.ts';
import { signInOf, type SavedSignIn, type SignIn } from './saved-sign-in.ts';

/** These work with nobody signed in, and carry passwords, so the offline layer never sees them. */
const SIGN_IN_PATHS = /^\/api\/(?:login|logout|health|auth)(?:\/|$)/;
const TOKENINFO = apiRequest('POST', '/tokeninfo');

interface GateSetup<Layer> {
  portal: Pick<RemotePortal, 'fetch'>;
  saved: SavedSignIn;
  /** Makes what stands between the gate and the portal, given the way to the portal. */
  createLayer: (remote: Upstream) => Layer;
  onSignedIn: () => void;
  /** The portal no longer accepts the sign-in. */
  onEnded: () => void;
}

/** Holds the cookie that no window sees, and lets nothing reach the cache without it. */
export class SignInGate<Layer extends { fetch: Upstream; identify: Upstream }> {
  readonly layer: Layer;
  readonly #setup: GateSetup<Layer>;
  /** A new sign-in, until the layer has learnt whose it is. */
  #newcomer: { cookie: string; isIntroduced: boolean } | undefined;

  constructor(setup: GateSetup<Layer>) {
    this.#setup = setup;
    this.layer = setup.createLayer((request) => this.#send(request));
  }

  get isSignedIn(): boolean {
    return this.#setup.saved.cookie !== undefined;
  }

  async fetch(request: PortalRequest): Promise<Response> {
    if (SIGN_IN_PATHS.test(new URL(request.url).pathname)) return this.#authenticate(request);
    return this.isSignedIn ? this.layer.fetch(request) : signedOut();
  }

  /** Returns the cookie, with which the portal can be told. */
  forget(): string | undefined {
    const { cookie } = this.#setup.saved;
    this.#setup.saved.forget();
    return cookie;
  }

  async #authenticate(request: PortalRequest): Promise<Response> {
    const response = await this.#setup.portal.fetch(request, this.#setup.saved.cookie);
    const signIn = signInOf(response);
    if (signIn) await this.#admit(signIn);
    else if (signIn === null) this.#end();
    return response;
  }

  /**
   * The layer may still hold another account's cache and outbox. So nothing else is sent with a
   * new cookie until the portal's own answer to "who is this?" has passed through the layer.
   */
  async #admit(signIn: SignIn): Promise<void> {
    const newcomer = { cookie: signIn.cookie, isIntroduced: false };
    this.forget();
    this.#newcomer = newcomer;
    await this.layer.identify(TOKENINFO).catch(() => undefined);
    if (this.#newcomer !== newcomer) return;
    this.#newcomer = undefined;
    if (!newcomer.isIntroduced) return;
    this.#setup.saved.keep(signIn);
    this.#setup.onSignedIn();
  }

  async #send(request: PortalRequest): Promise<Response> {
    const newcomer = request.url === TOKENINFO.url ? this.#newcomer : undefined;
    const cookie = newcomer?.cookie ?? this.#setup.saved.cookie;
    if (!cookie) return signedOut();
    const response = await this.#setup.portal.fetch(request, cookie);
    response.headers.delete('set-cookie');
    if (newcomer) newcomer.isIntroduced = response.ok;
    // A reply that outlived its sign-in must not be cached, or shown, as someone else's.
    else if (cookie !== this.#setup.saved.cookie) return signedOut();
    else if (response.status === 401) this.#end();
    return response;
  }

  #end(): void {
    this.forget();
    this.#setup.onEnded();
  }
}

function signedOut(): Response {
  const { body, status } = new ApiError('Unauthorized', 'Sign in to this workspace first.');
  return Response.json(body, { status });
}
