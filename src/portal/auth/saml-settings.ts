import type { ListedClient } from '#shared/api/administration.ts';

const PEM = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

/** Each client has its own entity id, so an assertion made for one is no use at another. */
export function serviceProviderOf(
  siteUrl: string,
  clientId: number,
): NonNullable<ListedClient['service_provider']> {
  return {
    entity_id: `${siteUrl}/api/auth/saml/metadata/${clientId}`,
    acs_url: `${siteUrl}/api/auth/saml/acs`,
  };
}

/** As PEM. A provider's metadata gives its certificate as bare base64, so that is taken too. */
export function certificatesIn(text: string): string[] {
  const bare = text.replace(/\s/g, '').replace(/.{1,64}/g, '$&\n');
  return text.match(PEM) ?? [`-----BEGIN CERTIFICATE-----\n${bare}-----END CERTIFICATE-----`];
}
