import { addressOf, networksHolding, type Network } from './addresses.ts';

const IPV6_LENGTHS = Array.from({ length: 129 }, (_, bits) => bits);
const IPV4_LENGTHS = IPV6_LENGTHS.slice(96);

export function rangeEntry({ start, bits }: Network): string {
  return `${start}/${bits}`;
}

/** The entry for a domain and every host under it. */
export function domainEntry(domain: string): string {
  return `.${domain}`;
}

/** Every entry by which a list could hold a value: itself, and each range or domain around it. */
export function entriesHolding(value: string): string[] {
  const address = addressOf(value);
  if (address) {
    const lengths = address.type === 'ipv4' ? IPV4_LENGTHS : IPV6_LENGTHS;
    return [value, ...networksHolding(value, lengths).map(rangeEntry)];
  }
  const labels = value.toLowerCase().split('.');
  return [labels.join('.'), ...labels.map((_, at) => domainEntry(labels.slice(at).join('.')))];
}
