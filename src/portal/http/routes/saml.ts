import { ApiError } from '#shared/api-error.ts';
import * as schemas from '#shared/api/auth.ts';
import { cookieIn } from '../../auth/identify.ts';
import { acceptSamlResponse, redeemSamlCode, startSaml } from '../../auth/saml-login.ts';
import { VERIFIER_COOKIE } from '../../auth/saml-login.ts';
import { visitOf } from '../../auth/visit.ts';
import { appLinkTo, browserPage } from '../browser-page.ts';
import { defineRoute, type Incoming, type Route } from '../route.ts';

const METADATA = 'application/samlmetadata+xml';

async function consumeAssertion(call: Incoming): Promise<Response> {
  const { url } = visitOf(call).site;
  try {
    const form = new URLSearchParams(await call.request.text());
    const field = (name: string): string => form.get(name) ?? '';
    const code = await acceptSamlResponse(call, field('RelayState'), field('SAMLResponse'));
    return await browserPage({
      title: 'Back to Watchfloor',
      text: 'Let your browser open Watchfloor to finish signing in. You can then close this tab.',
      appLink: appLinkTo(`/saml?code=${code}`, url),
    });
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return browserPage({ title: 'Sign-in failed', text: error.message, status: error.status });
  }
}

export const samlRoutes: Route[] = [
  defineRoute(
    {
      method: 'post',
      path: '/auth/saml/start',
      access: 'public',
      summary: 'Start single sign-on, and say where the browser goes',
      body: schemas.samlStartRequestSchema,
      response: schemas.samlStartSchema,
    },
    (call) => startSaml(call, call.body),
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/saml/acs',
      access: 'cross-site',
      summary: "Take an identity provider's form, and answer a page that hands a code to the app",
      response: 'text/html',
    },
    consumeAssertion,
  ),
  defineRoute(
    {
      method: 'post',
      path: '/auth/saml/redeem',
      access: 'public',
      summary: 'Exchange that code and the verifier for a session',
      body: schemas.samlRedeemRequestSchema,
      response: schemas.signedInSchema,
    },
    (call) => {
      const { code, verifier = cookieIn(call.request.headers, VERIFIER_COOKIE) } = call.body;
      return redeemSamlCode(call, code, verifier);
    },
  ),
  defineRoute(
    {
      method: 'get',
      path: '/auth/saml/metadata/{client}',
      access: 'public',
      summary: "The portal's SAML metadata, for one client's identity provider",
      response: METADATA,
    },
    // It answers for any number, so that it does not say which clients there are.
    async (call) => {
      const { url } = visitOf(call).site;
      if (!/^\d{1,9}$/.test(call.id)) throw new ApiError('NotFound', "A client's id is a number.");
      const { metadataOf } = await import('../../auth/saml-provider.ts');
      const headers = { 'Content-Type': METADATA };
      return new Response(metadataOf(url, Number(call.id)), { headers });
    },
  ),
];
