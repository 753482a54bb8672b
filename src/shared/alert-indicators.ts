import type { Indicator } from './api/indicators.ts';
import { indicatorLines, type AbuseContact } from './api/tickets.ts';
import { hostNameOf, isWithinDomain } from './host-name.ts';
import { classifyIndicator, extractIndicators } from './indicators/extract.ts';
import { readUrl } from './indicators/urls.ts';

/** The best target first: a page is easier to have removed than a whole host. */
const TARGET_TYPES: Indicator['type'][] = ['url', 'domain', 'ipv4', 'ipv6', 'email'];

/** The distinct indicators in an alert's `iocs`, typed and refanged. No line is lost. */
export function indicatorsOf(iocs: string): Indicator[] {
  const all = indicatorLines(iocs).flatMap(readLine);
  return [...Map.groupBy(all, ({ value }) => value).values()].flatMap((same) => same.slice(0, 1));
}

function readLine(line: string): Indicator[] {
  const plain = { source_type: null, comment: null, tlp: null };
  const only = classifyIndicator(line);
  if (only) return [{ ...plain, type: only.type, value: only.value }];
  const found = extractIndicators(line);
  if (found.length === 0) return [{ ...plain, type: 'other', value: line }];
  return found.map(({ type, value }) => ({ ...plain, type, value, comment: line }));
}

/** What a takedown is probably about. An alert often names the victim too, and that is never it. */
export function likelyTarget(iocs: string, ownDomains: string[]): string | undefined {
  const foreign = indicatorsOf(iocs).filter((indicator) => {
    const host = hostOf(indicator);
    return !ownDomains.some((own) => isWithinDomain(host, own));
  });
  const ranked = TARGET_TYPES.flatMap((wanted) => foreign.filter(({ type }) => type === wanted));
  return ranked[0]?.value;
}

/** Who can take a target down, if RDAP has told its alert. */
export function contactFor(contacts: AbuseContact[], target = ''): AbuseContact | undefined {
  const host = hostNameOf(target);
  return contacts.find((contact) => hostNameOf(contact.host) === host);
}

function hostOf({ type, value }: Indicator): string {
  if (type === 'url') return readUrl(value)?.host ?? value;
  return value.slice(value.lastIndexOf('@') + 1);
}
