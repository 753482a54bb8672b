import english from 'i18n-iso-countries/langs/en.json' with { type: 'json' };
import { squash, unique } from '#shared/words.ts';
import { REGIONS } from './regions.ts';
import { termFinder, type Term } from './vocabulary.ts';

/** The name that people use, where ISO's is formal, and then other words for the country. */
const EVERYDAY_NAMES: Record<string, string[]> = {
  BN: ['Brunei'],
  CD: ['DR Congo'],
  CN: ['China', 'PRC'],
  CZ: ['Czechia'],
  FM: ['Micronesia'],
  GB: ['United Kingdom', 'Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland'],
  GM: ['Gambia'],
  IR: ['Iran', 'Iran (Islamic Republic of)'],
  KP: ['North Korea', 'DPRK', "Korea (Democratic People's Republic of)"],
  LA: ['Laos'],
  MD: ['Moldova'],
  MK: ['North Macedonia', 'Macedonia'],
  MO: ['Macao', 'Macau'],
  MM: ['Myanmar', 'Burma'],
  PS: ['Palestine', 'Palestinian Authority', 'Gaza'],
  RU: ['Russia'],
  SY: ['Syria'],
  SZ: ['Eswatini', 'Swaziland'],
  TL: ['Timor-Leste', 'East Timor'],
  TW: ['Taiwan'],
  TZ: ['Tanzania'],
  US: ['United States'],
  VA: ['Vatican City', 'Holy See'],
};

const regions: Term[] = REGIONS.map(({ name, parent, aliases = [] }) => ({
  identity: squash(name),
  name,
  aliases,
  parents: parent ? [squash(parent)] : [],
}));

const countries: Term[] = Object.entries(english.countries).map(([code, isoNames]) => {
  const [name = code, ...aliases] = unique([EVERYDAY_NAMES[code] ?? [], isoNames].flat());
  const parents = REGIONS.filter((region) => region.countries?.split(' ').includes(code));
  return { identity: code, code, name, aliases, parents: parents.map((each) => squash(each.name)) };
});

export const LOCATIONS: Term[] = [...countries, ...regions];

export const findLocation = termFinder('countries', LOCATIONS);

/** For a word that is known to be a region: "Micronesia" is also a country. */
export const findRegion = termFinder('countries', regions);
