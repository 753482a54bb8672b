import type { Indicator } from '#shared/api/indicators.ts';
import { countOf } from '#shared/words.ts';

interface TypeName {
  label: string;
  plural: string;
}

export const TYPE_NAMES: Record<Indicator['type'], TypeName> = {
  ipv4: { label: 'IPv4', plural: 'IPv4' },
  ipv6: { label: 'IPv6', plural: 'IPv6' },
  domain: { label: 'domain', plural: 'domains' },
  url: { label: 'URL', plural: 'URLs' },
  email: { label: 'e-mail', plural: 'e-mails' },
  md5: { label: 'MD5', plural: 'MD5' },
  sha1: { label: 'SHA-1', plural: 'SHA-1' },
  sha256: { label: 'SHA-256', plural: 'SHA-256' },
  cve: { label: 'CVE', plural: 'CVEs' },
  filename: { label: 'file name', plural: 'file names' },
  other: { label: 'other', plural: 'others' },
};

export interface TypeCount extends TypeName {
  type: Indicator['type'];
  count: number;
}

/** How many indicators there are of each type, most first. */
export function countsByType(indicators: Indicator[]): TypeCount[] {
  return [...Map.groupBy(indicators, ({ type }) => type)]
    .map(([type, { length }]) => ({ ...TYPE_NAMES[type], type, count: length }))
    .toSorted((first, second) => second.count - first.count);
}

/** "3 domains, 1 URL". */
export function describeCounts(indicators: Indicator[]): string {
  const counts = countsByType(indicators);
  return counts.map(({ label, plural, count }) => countOf(count, label, plural)).join(', ');
}
