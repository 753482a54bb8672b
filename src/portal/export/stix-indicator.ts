import { TYPE_TAG } from '../formats/exchange/export-details.ts';
import { STIX_PATHS, WHOLE_PATTERN } from '../formats/exchange/stix-pattern.ts';
import type { Fields } from '../store/records.ts';
import type { MarkedIndicator } from './record-indicators.ts';

const PATTERN_LANGUAGES = new Set(['pcre', 'sigma', 'snort', 'suricata', 'yara']);
const CUSTOM_PATH = 'x-watchfloor-observable:value';

/** The properties of a STIX indicator that say what it looks for. */
export function indicatorProperties(indicator: MarkedIndicator): Fields {
  const { type, value, comment, to_ids: isForDetection } = indicator;
  const kind = type === 'other' ? (indicator.source_type ?? type) : type;
  const isLanguage = PATTERN_LANGUAGES.has(kind);
  const labels = [
    type === 'other' || type === 'cve' ? `${TYPE_TAG}="${kind}"` : [],
    isForDetection === undefined ? [] : `misp:to_ids="${isForDetection ? 'True' : 'False'}"`,
  ].flat();
  return {
    name: value.replace(/\s+/g, ' ') === value ? value : undefined,
    description: comment ?? undefined,
    indicator_types: [isForDetection === false ? 'unknown' : 'malicious-activity'],
    pattern_type: isLanguage ? kind : 'stix',
    pattern: isLanguage || kind === WHOLE_PATTERN ? value : patternFor(kind, value),
    labels,
  };
}

function patternFor(kind: string, value: string): string {
  return `[${pathOf(kind, value)} = '${value.replace(/['\\]/g, '\\$&')}']`;
}

function pathOf(kind: string, value: string): string {
  if (kind === 'ipv4' || kind === 'ipv6' || kind === 'cidr') {
    return value.includes(':') ? 'ipv6-addr:value' : 'ipv4-addr:value';
  }
  return STIX_PATHS.get(kind)?.[0] ?? CUSTOM_PATH;
}
