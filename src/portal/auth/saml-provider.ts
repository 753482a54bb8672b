// This is loaded only when it is needed, because its XML libraries are large.
import { generateServiceProviderMetadata, SAML, ValidateInResponseTo } from '@node-saml/node-saml';
import { MINUTE_MS } from '#shared/durations.ts';
import type { Client } from './clients.ts';
import { SAML_REQUEST_MS } from './saml-requests.ts';
import { certificatesIn, serviceProviderOf } from './saml-settings.ts';
import type { Site } from './visit.ts';

const CLOCK_SKEW_MS = 2 * MINUTE_MS;
/** Where providers put the address, when the subject's name is an opaque id. */
const ADDRESS_CLAIMS = [
  'nameID',
  'email',
  'http://schemas.xmlsoap.org/ws/2005/05/identity/claims/emailaddress',
];

/** One request to a client's identity provider, and its answer. */
export interface Exchange {
  site: Site;
  client: Client;
  requestId: string;
}

export function metadataOf(siteUrl: string, clientId: number): string {
  const { entity_id: issuer, acs_url: callbackUrl } = serviceProviderOf(siteUrl, clientId);
  return generateServiceProviderMetadata({ issuer, callbackUrl, wantAssertionsSigned: true });
}

/** The request's id is also its RelayState, which says whose certificate checks the answer. */
export function signInUrl(exchange: Exchange): Promise<string> {
  return samlFor(exchange).getAuthorizeUrlAsync(exchange.requestId, {});
}

/** The addresses that a response vouches for. Throws if it is not valid, or not the first. */
export async function assertedAddresses(exchange: Exchange, response: string): Promise<string[]> {
  const { profile } = await samlFor(exchange).validatePostResponseAsync({ SAMLResponse: response });
  return ADDRESS_CLAIMS.map((claim) => profile?.[claim])
    .filter((value) => typeof value === 'string')
    .map((address) => address.trim().toLowerCase());
}

function samlFor({ site, client, requestId }: Exchange): SAML {
  if (!client.saml) throw new Error('Single sign-on has been turned off');
  const { entity_id: entityId, acs_url: callbackUrl } = serviceProviderOf(site.url, client.id);
  return new SAML({
    issuer: entityId,
    audience: entityId,
    callbackUrl,
    entryPoint: client.saml.entry_point,
    idpIssuer: client.saml.issuer,
    idpCert: certificatesIn(client.saml.certificate),
    // Providers differ in which of the two they sign. With both off, one signature is still needed.
    wantAssertionsSigned: false,
    wantAuthnResponseSigned: false,
    // Asking for a password would shut out those who sign in with a passkey or a smart card.
    disableRequestedAuthnContext: true,
    acceptedClockSkewMs: CLOCK_SKEW_MS,
    validateInResponseTo: ValidateInResponseTo.always,
    requestIdExpirationPeriodMs: SAML_REQUEST_MS,
    cacheProvider: site.samlRequests.cacheFor(requestId),
    generateUniqueId: () => requestId,
  });
}
