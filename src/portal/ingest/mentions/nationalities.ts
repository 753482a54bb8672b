import { REGIONS } from '../../vocabularies/regions.ts';
import type { NamedEntry } from './name-index.ts';

/** The adjectives of the countries that reporting names most, by ISO code. */
// prettier-ignore
const NATIONALITIES: Record<string, string> = {
  AE: 'Emirati', AF: 'Afghan', AL: 'Albanian', AM: 'Armenian', AR: 'Argentinian', AT: 'Austrian',
  AU: 'Australian', AZ: 'Azerbaijani', BD: 'Bangladeshi', BE: 'Belgian', BG: 'Bulgarian',
  BR: 'Brazilian', BY: 'Belarusian', CA: 'Canadian', CH: 'Swiss', CL: 'Chilean', CN: 'Chinese',
  CO: 'Colombian', CZ: 'Czech', DE: 'German', DK: 'Danish', EE: 'Estonian', EG: 'Egyptian',
  ES: 'Spanish', FI: 'Finnish', FR: 'French', GB: 'British', GR: 'Greek', HR: 'Croatian',
  HU: 'Hungarian', ID: 'Indonesian', IE: 'Irish', IL: 'Israeli', IN: 'Indian', IQ: 'Iraqi',
  IR: 'Iranian', IT: 'Italian', JO: 'Jordanian', JP: 'Japanese', KE: 'Kenyan', KH: 'Cambodian',
  KP: 'North Korean', KR: 'South Korean', KW: 'Kuwaiti', KZ: 'Kazakh', LB: 'Lebanese',
  LT: 'Lithuanian', LV: 'Latvian', MD: 'Moldovan', MN: 'Mongolian', MX: 'Mexican', MY: 'Malaysian',
  NG: 'Nigerian', NL: 'Dutch', NO: 'Norwegian', PE: 'Peruvian', PH: 'Philippine', PK: 'Pakistani',
  PL: 'Polish', PS: 'Palestinian', PT: 'Portuguese', QA: 'Qatari', RO: 'Romanian', RS: 'Serbian',
  RU: 'Russian', SA: 'Saudi', SE: 'Swedish', SG: 'Singaporean', SK: 'Slovak', SY: 'Syrian',
  TH: 'Thai', TR: 'Turkish', TW: 'Taiwanese', UA: 'Ukrainian', VE: 'Venezuelan', VN: 'Vietnamese',
  ZA: 'South African',
};

const ADJECTIVES = new Set(Object.values(NATIONALITIES).map((word) => word.toLowerCase()));

export function isNationality(word: string): boolean {
  return ADJECTIVES.has(word.toLowerCase());
}

/** "Ukrainian" for a country. A region's follow from its names: "Latin American". */
export function adjectivesOf({
  name,
  externalId,
}: Pick<NamedEntry, 'name' | 'externalId'>): string[] {
  const nationality = NATIONALITIES[externalId ?? ''];
  if (nationality) return [nationality];
  const region = REGIONS.find((each) => each.name === name);
  return region ? [name, ...(region.aliases ?? [])].flatMap(regionalAdjective) : [];
}

function regionalAdjective(name: string): string[] {
  if (/(?:Africa|America|Asia)$/.test(name)) return [`${name}n`];
  if (name.endsWith('Europe')) return [`${name}an`];
  return name.endsWith('East') ? [`${name}ern`] : [];
}
