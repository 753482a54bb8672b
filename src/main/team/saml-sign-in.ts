import { createHash, randomBytes } from 'node:crypto';
import { shell } from 'electron';
import { samlStartSchema, type SamlStartRequest } from '#shared/api/auth.ts';
import { isPrivateChannel } from '#shared/private-channel.ts';
import type { AskPortal } from '../ask-portal.ts';

/**
 * Single sign-on in the system browser. The code that comes back in a link is useless without the
 * verifier, which never leaves this object except to be redeemed.
 */
export class SamlSignIn {
  readonly #ask: AskPortal;
  #verifier: string | undefined;

  constructor(ask: AskPortal) {
    this.#ask = ask;
  }

  get isWaiting(): boolean {
    return this.#verifier !== undefined;
  }

  async start(username: string, rememberMe: boolean): Promise<void> {
    // Kept if the browser is opened again, so that either tab can finish.
    const verifier = (this.#verifier ??= randomBytes(32).toString('base64url'));
    const request: SamlStartRequest = {
      username,
      challenge: createHash('sha256').update(verifier).digest('base64url'),
      remember_me: rememberMe,
    };
    const started = samlStartSchema.parse(await this.#post('/auth/saml/start', request));
    const url = new URL(started.redirect_url);
    if (!isPrivateChannel(url.href)) {
      throw new Error(`The identity provider at ${url.host} does not use HTTPS.`);
    }
    if (this.#verifier === verifier) await shell.openExternal(url.href);
  }

  async finish(code: string): Promise<void> {
    if (!this.isWaiting) throw notStartedHere();
    await this.#post('/auth/saml/redeem', { code, verifier: this.#verifier });
    this.cancel();
  }

  cancel(): void {
    this.#verifier = undefined;
  }

  #post(path: string, body: object): Promise<unknown> {
    const headers = { 'content-type': 'application/json' };
    return this.#ask(path, { method: 'POST', headers, body: JSON.stringify(body) });
  }
}

export function notStartedHere(): Error {
  return new Error('That sign-in was not started here, or was cancelled. Start it again.');
}
