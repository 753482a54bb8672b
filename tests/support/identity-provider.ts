import { randomUUID } from 'node:crypto';
import { inflateRawSync } from 'node:zlib';
import { generate } from 'selfsigned';
import { SignedXml } from 'xml-crypto';

const ISSUER = 'https://idp.test/metadata';
const EXCLUSIVE = 'http://www.w3.org/2001/10/xml-exc-c14n#';
const LIFETIME_MS = 5 * 60_000;

/** What an honest provider would state, which a test can change before it is signed. */
interface Claims {
  email: string;
  issuer: string;
  audience: string;
  requestId: string;
  acsUrl: string;
  issuedAt: number;
  signs: 'Assertion' | 'Response' | 'nothing';
}

/** The form that the provider's page would make the browser post. */
export interface SamlAnswer {
  acsUrl: string;
  relayState: string;
  xml: string;
}

/** A SAML identity provider that signs real assertions. The test plays the browser. */
export class IdentityProvider {
  readonly #keys: { private: string; cert: string };

  constructor(keys: { private: string; cert: string }) {
    this.#keys = keys;
  }

  static async create() {
    const subject = [{ name: 'commonName', value: 'idp.test' }];
    return new IdentityProvider(await generate(subject, { keySize: 2048, algorithm: 'sha256' }));
  }

  /** A client's `saml` in the administration API. Nothing listens at the entry point. */
  get settings() {
    return { entry_point: 'https://idp.test/sso', issuer: ISSUER, certificate: this.#keys.cert };
  }

  /** Answers the request in a `redirect_url`. */
  answer(redirectUrl: string, email: string, changes: Partial<Claims> = {}): SamlAnswer {
    const { searchParams } = new URL(redirectUrl);
    const deflated = Buffer.from(searchParams.get('SAMLRequest') ?? '', 'base64');
    const request = inflateRawSync(deflated).toString();
    const found = (pattern: RegExp) => pattern.exec(request)?.[1] ?? '';
    const claims: Claims = {
      email,
      issuer: ISSUER,
      audience: found(/Issuer[^>]*>([^<]+)</),
      requestId: found(/ ID="([^"]+)"/),
      acsUrl: found(/AssertionConsumerServiceURL="([^"]+)"/),
      issuedAt: Date.now(),
      signs: 'Assertion',
      ...changes,
    };
    const xml = responseXml(claims);
    return {
      acsUrl: claims.acsUrl,
      relayState: searchParams.get('RelayState') ?? '',
      xml: claims.signs === 'nothing' ? xml : this.#sign(xml, claims.signs),
    };
  }

  #sign(xml: string, element: string) {
    const xpath = `//*[local-name(.)='${element}']`;
    const signature = new SignedXml({
      privateKey: this.#keys.private,
      publicCert: this.#keys.cert,
      signatureAlgorithm: 'http://www.w3.org/2001/04/xmldsig-more#rsa-sha256',
      canonicalizationAlgorithm: EXCLUSIVE,
    });
    signature.addReference({
      xpath,
      digestAlgorithm: 'http://www.w3.org/2001/04/xmlenc#sha256',
      transforms: ['http://www.w3.org/2000/09/xmldsig#enveloped-signature', EXCLUSIVE],
    });
    const reference = `${xpath}/*[local-name(.)='Issuer']`;
    signature.computeSignature(xml, { location: { reference, action: 'after' } });
    return signature.getSignedXml();
  }
}

/** Posts an answer as a browser would. `link` is the `watchfloor://` link on the page, if any. */
export async function postAnswer({ acsUrl, relayState, xml }: SamlAnswer) {
  const form = { SAMLResponse: Buffer.from(xml).toString('base64'), RelayState: relayState };
  const response = await fetch(acsUrl, {
    method: 'POST',
    headers: { Origin: 'https://idp.test' },
    body: new URLSearchParams(form),
  });
  const page = await response.text();
  const link = /href="(watchfloor:[^"]+)"/.exec(page)?.[1]?.replaceAll('&amp;', '&');
  const code = link && new URL(link).searchParams.get('code');
  return { status: response.status, page, link, code, cookies: response.headers.getSetCookie() };
}

function responseXml({ email, issuer, audience, requestId, acsUrl, issuedAt }: Claims) {
  const start = new Date(issuedAt).toISOString();
  const end = new Date(issuedAt + LIFETIME_MS).toISOString();
  return `<samlp:Response xmlns:samlp="urn:oasis:names:tc:SAML:2.0:protocol"
    xmlns:saml="urn:oasis:names:tc:SAML:2.0:assertion" ID="_${randomUUID()}" Version="2.0"
    IssueInstant="${start}" Destination="${acsUrl}" InResponseTo="${requestId}">
  <saml:Issuer>${issuer}</saml:Issuer>
  <samlp:Status><samlp:StatusCode Value="urn:oasis:names:tc:SAML:2.0:status:Success"/></samlp:Status>
  <saml:Assertion ID="_${randomUUID()}" Version="2.0" IssueInstant="${start}">
    <saml:Issuer>${issuer}</saml:Issuer>
    <saml:Subject>
      <saml:NameID Format="urn:oasis:names:tc:SAML:1.1:nameid-format:emailAddress">${email}</saml:NameID>
      <saml:SubjectConfirmation Method="urn:oasis:names:tc:SAML:2.0:cm:bearer">
        <saml:SubjectConfirmationData InResponseTo="${requestId}" Recipient="${acsUrl}" NotOnOrAfter="${end}"/>
      </saml:SubjectConfirmation>
    </saml:Subject>
    <saml:Conditions NotBefore="${start}" NotOnOrAfter="${end}">
      <saml:AudienceRestriction><saml:Audience>${audience}</saml:Audience></saml:AudienceRestriction>
    </saml:Conditions>
    <saml:AuthnStatement AuthnInstant="${start}">
      <saml:AuthnContext>
        <saml:AuthnContextClassRef>urn:oasis:names:tc:SAML:2.0:ac:classes:unspecified</saml:AuthnContextClassRef>
      </saml:AuthnContext>
    </saml:AuthnStatement>
  </saml:Assertion>
</samlp:Response>`;
}
