import { indicatorSchema, type Indicator } from '#shared/api/indicators.ts';
import { refang } from '#shared/refang.ts';
import { networkOf } from '#shared/indicators/addresses.ts';
import { classifyIndicator } from '#shared/indicators/extract.ts';
import { readAs, type FoundIndicator } from '#shared/indicators/names.ts';
import { readUrl, writeUrl } from '#shared/indicators/urls.ts';
import { isLogin } from './logins.ts';

const SEVERAL_CELLS = /^[^/]*?[,;|=][^,;|]/;

export function isDefanged(text: string): boolean {
  return refang(text) !== text;
}

/** The indicator that a whole cell or line is. The cell bounds a URL, so it keeps its last mark. */
export function listedValue(text: string): FoundIndicator | undefined {
  if (isLogin(text)) return undefined;
  const value = refang(text);
  const url = /^[a-z]+:\/\/\S+$/i.test(value) ? readUrl(value) : undefined;
  if (!url) return SEVERAL_CELLS.test(text) ? undefined : classifyIndicator(text);
  return { type: 'url', value: writeUrl(url) + value.slice(url.end) };
}

/** A range stays whole, where a look-up would read only its first address. */
export function listedRange(text: string, comment?: string): Indicator | undefined {
  const value = refang(text).toLowerCase();
  const network = networkOf(value);
  if (!network || network.bits === 128) return undefined;
  return indicatorSchema.parse({ type: 'other', source_type: 'cidr', value, comment });
}

/** Among many domains, `shop.zip` is one more. */
export function settleAmbiguous(
  values: FoundIndicator[],
): (found: FoundIndicator) => FoundIndicator {
  const plain = values.filter(({ alternative }) => !alternative);
  const domains = plain.filter(({ type }) => type === 'domain').length;
  const files = plain.filter(({ type }) => type === 'filename').length;
  return (found) => (files === 0 && domains * 2 > plain.length ? readAs(found, 'domain') : found);
}
