import { INDICATOR_TYPES, type IndicatorType } from '#shared/api/indicators.ts';
import { squash } from '#shared/words.ts';

/** Headers that call their values indicators, whatever the type. */
export const INDICATOR_COLUMNS = ['indicator', 'indicator value', 'ioc', 'ioc value', 'observable'];
/** A table is one of indicators if it has any of these. */
export const KEY_COLUMNS = [
  ...INDICATOR_COLUMNS,
  ...'value,url,domain,domain name,hostname,host,ip,ip address,sha256,sha1,md5,hash'.split(','),
];
export const VALUE_COLUMNS = [...KEY_COLUMNS, 'email', 'filename'];
export const TYPE_COLUMNS = ['type', 'indicator type', 'ioc type'];
export const DATE_COLUMNS = ['date', 'first seen', 'first seen utc', 'date added', 'timestamp'];
export const COMMENT_COLUMNS = [
  'comment',
  'description',
  'notes',
  'note',
  'details',
  'threat',
  'malware',
];
export const KNOWN_COLUMNS = [
  ...VALUE_COLUMNS,
  ...TYPE_COLUMNS,
  ...DATE_COLUMNS,
  ...COMMENT_COLUMNS,
  'tlp',
];

/** Types that sources list beside the usual ones, and that no spelling gives away. */
const OTHER_TYPES =
  /^(?:mutex|reg|useragent|namedpipe|filepath|sha512|ssdeep|imphash|ja3|btc|other)/;

/** What a type cell says, as far as the value's own spelling cannot say it. */
export function statedType(cell: string): IndicatorType | 'other' | undefined {
  const word = squash(cell);
  if (OTHER_TYPES.test(word)) return 'other';
  if (/^(?:domain|host|fqdn)/.test(word)) return 'domain';
  return word === 'file' ? 'filename' : INDICATOR_TYPES.find((type) => type === word);
}
