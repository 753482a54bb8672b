import { isIP } from 'node:net';
import type { Indicator, IndicatorType } from '#shared/api/indicators.ts';
import { refang } from '#shared/refang.ts';
import { classifyIndicator } from '#shared/indicators/extract.ts';
import { findLocation } from '../../vocabularies/locations.ts';
import { gather, mentionOf, type Part } from './contents.ts';
import { quotedVulnerability, targetOf } from './subjects.ts';

/** A typed value. STIX's values are given MISP's type names, so that one set of rules reads both. */
export interface Attribute {
  type: string;
  value: string;
  category?: string;
  about: Pick<Indicator, 'comment' | 'tlp' | 'tlp_is_default' | 'to_ids'>;
}

const HASH_LENGTHS = new Map([
  ['md5', 32],
  ['sha1', 40],
  ['sha256', 64],
]);
const INDICATOR_TYPE_NAMES: [IndicatorType, string[]][] = [
  ['md5', ['md5']],
  ['sha1', ['sha1']],
  ['sha256', ['sha256']],
  ['domain', ['domain', 'hostname']],
  ['url', ['url']],
  ['email', ['email', 'email-src', 'email-dst', 'email-reply-to', 'whois-registrant-email']],
  ['filename', ['filename', 'email-attachment']],
  ['cve', ['cve']],
];
const ADDRESS_TYPES = new Set(['ip', 'ip-src', 'ip-dst']);
const PROSE_TYPES = new Set(['text', 'comment']);
const NAME_TYPES = new Set(['threat-actor', 'campaign-name', 'malware-type', 'target-org']);
/** The second half of `ip-dst|port` or `regkey|value` means nothing by itself. */
const DEPENDENT_HALVES = new Set(['port', 'value']);

export function readAttribute(attribute: Attribute): Part {
  const { type, value, category } = attribute;
  if (type === 'link' || (type === 'url' && category === 'External analysis')) {
    return { references: [/^\w+:\/\//.test(value) ? value : `https://${value}`] };
  }
  if (NAME_TYPES.has(type)) return { tags: [value] };
  if (PROSE_TYPES.has(type)) return readProse(attribute);
  if (type === 'target-location') return targetOf(findLocation(value), value);
  const vulnerability = type === 'vulnerability' && quotedVulnerability(value);
  if (vulnerability) return mentionOf(vulnerability);
  if (type === 'malware-sample') return readComposite({ ...attribute, type: 'filename|md5' });
  return type.includes('|') ? readComposite(attribute) : readIndicator(attribute);
}

function readProse(attribute: Attribute): Part {
  const { type, value, category } = attribute;
  if (category === 'Payload type' || category === 'Attribution') return { tags: [value] };
  if (category === 'Antivirus detection') return readIndicator({ ...attribute, type: 'detection' });
  const isNarrative = type === 'comment' || category === 'External analysis';
  return isNarrative ? { paragraphs: [value] } : readIndicator(attribute);
}

function readComposite(attribute: Attribute): Part {
  const [firstType = '', secondType = ''] = attribute.type.split('|');
  // A registry key can hold a bar, and so can its value; the other second halves cannot.
  const at = attribute.value.lastIndexOf('|');
  if (at < 0) return readIndicator({ ...attribute, type: firstType });
  const first = { ...attribute, type: firstType, value: attribute.value.slice(0, at).trim() };
  const second = { ...attribute, type: secondType, value: attribute.value.slice(at + 1).trim() };
  if (!DEPENDENT_HALVES.has(secondType)) {
    return gather([first, second].filter(({ value }) => value).map(readIndicator));
  }
  const comment = [attribute.about.comment, `${secondType}: ${second.value}`];
  const about = { ...attribute.about, comment: comment.filter(Boolean).join('; ') };
  return readIndicator({ ...first, about });
}

export function readIndicator({ type: typeName, value, about }: Attribute): Part {
  const typed = ADDRESS_TYPES.has(typeName) ? typedAddressOf(value) : typedValueOf(typeName, value);
  if (typed) return { indicators: [{ source_type: null, ...typed, ...about }] };
  const reason = `It is not a valid ${typeName} value`;
  return { skipped: [{ record: value.slice(0, 80), reason }] };
}

type TypedValue = Pick<Indicator, 'type' | 'value'> & { source_type?: string };

function typedAddressOf(written: string): TypedValue | undefined {
  const [address = '', prefix] = refang(written).split('/');
  const version = isIP(address);
  if (version === 0) return undefined;
  if (prefix !== undefined && prefix !== (version === 4 ? '32' : '128')) {
    return { type: 'other', source_type: 'cidr', value: `${address}/${prefix}` };
  }
  const type = version === 4 ? 'ipv4' : 'ipv6';
  return { type, value: usualSpelling(type, address) };
}

function typedValueOf(typeName: string, value: string): TypedValue | undefined {
  const [type] = INDICATOR_TYPE_NAMES.find(([, names]) => names.includes(typeName)) ?? [];
  if (!type) return { type: 'other', source_type: typeName, value };
  if (type === 'filename') return { type, value };
  const length = HASH_LENGTHS.get(type);
  if (length === undefined) return { type, value: usualSpelling(type, refang(value)) };
  const isHash = value.length === length && /^[\da-f]+$/i.test(value);
  return isHash ? { type, value: value.toLowerCase() } : undefined;
}

/** As a look-up would spell it. The source's type stands even where we would not have guessed it. */
function usualSpelling(type: IndicatorType, value: string): string {
  const guess = classifyIndicator(value);
  return guess?.type === type ? guess.value : value;
}
