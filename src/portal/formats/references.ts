import { isWithinDomain } from '#shared/host-name.ts';
import { unique } from '#shared/words.ts';

/** Where groups themselves publish. A reference can be opened, so none may lead there. */
const GROUPS_OWN = ['onion', 'i2p', 't.me'];

/** The web addresses in some notes, which may be prose or Markdown. */
export function referencesIn(notes: (string | undefined)[]): string[] {
  const found = notes.flatMap((note) => note?.match(/https?:\/\/[^\s;]+/g) ?? []);
  return webReferences(found.map(withoutPunctuation));
}

/** Those of some addresses that are fit to be an entry's references. */
export function webReferences(addresses: string[]): string[] {
  return unique(addresses.map((address) => address.trim())).filter((address) => {
    const { protocol, hostname = '' } = URL.parse(address) ?? {};
    const isGroupsOwn =
      hostname.includes('.onion.') || GROUPS_OWN.some((name) => isWithinDomain(hostname, name));
    return (protocol === 'https:' || protocol === 'http:') && !isGroupsOwn;
  });
}

function withoutPunctuation(address: string): string {
  return address.replace(address.includes('(') ? /[.,]{1,20}$/ : /[.,)]{1,20}$/, '');
}
