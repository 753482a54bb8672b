import { squash, unique } from '#shared/words.ts';
import { NAMED_COLLECTIONS, ownersOf } from './name-index.ts';
import type { Match, Mention, NamedCollection, NameIndex } from './name-index.ts';
import { isNationality } from './nationalities.ts';
import { isVagueSector, placesNamed } from './place-names.ts';
import { sentencesOf, type Sentence } from './sentences.ts';
import { isGenericName, kindsCuedBy, THREATS, threatsNamed } from './threat-names.ts';

/** A long advisory is a fifth of this. What runs past it is a dump, not prose. */
const LONGEST_TEXT = 500_000;
const CVE_ID = /(?<![a-z\d])CVE[-‐‑–](\d{4})[-‐‑–](\d{4,7})(?!\d)/gi;
const MACHINE_TAG = /^(?:[\w-]+:)?([\w-]+)="(.+)"$/;

/** What the predicate of a tag such as `misp-galaxy:threat-actor="Turla"` says its value is. */
const TAG_KINDS: [RegExp, NamedCollection[]][] = [
  [/actor|intrusion-set|group/, ['threat_actors']],
  [/ransomware/, THREATS],
  [/malware|malpedia|tool|^rat$|stealer|backdoor|botnet|banker/, ['malware_kits']],
  [/attack-pattern|technique/, ['attcks']],
  [/sector|industry/, ['sectors']],
  [/country|region|target/, ['countries']],
];

export interface Writing {
  texts: (string | null)[];
  tags: string[];
  /** A news site's tags are its sections, such as "Technology", as much as they are names. */
  hasTopicTags?: boolean;
}

export interface Findings {
  /** One for each entry. */
  mentions: Mention[];
  cveIds: string[];
}

/** What a report or a signal tags or plainly names. */
export function findMentions(index: NameIndex, writing: Writing): Findings {
  const { texts, tags, hasTopicTags } = writing;
  const prose = texts.flatMap((text) => text?.slice(0, LONGEST_TEXT) ?? []).join('\n');
  const tagged = tags.flatMap((tag) =>
    inTag(index, tag.trim()).filter((mention) => !hasTopicTags || !isTopic(tag, mention)),
  );
  const found = [...tagged, ...inProse(index, prose)];
  const strongest = new Map<number, Mention>();
  for (const mention of found) {
    const { id } = mention.entry;
    if (mention.kind === 'targets' || !strongest.has(id)) strongest.set(id, mention);
  }
  const cves = [prose, ...tags].join('\n').matchAll(CVE_ID);
  return {
    mentions: [...strongest.values()],
    cveIds: unique(Array.from(cves, ([, year, number]) => `CVE-${year}-${number}`)),
  };
}

function isTopic(tag: string, { entry }: Mention): boolean {
  if (entry.collection === 'attcks') return !/\d/.test(tag);
  return entry.collection === 'sectors' && isVagueSector(squash(tag));
}

function inProse(index: NameIndex, text: string): Mention[] {
  return sentencesOf(text).flatMap((sentence) => {
    const matches = matchesIn(index, sentence);
    if (matches.length === 0) return [];
    const threats = matches.flatMap((match) => threatsNamed(sentence, match));
    return [
      ...threats.map((entry): Mention => ({ entry, kind: 'mentions' })),
      ...placesNamed(sentence, matches),
    ];
  });
}

/** The longest name wins, so that "China Chopper" names no country. */
function matchesIn(index: NameIndex, sentence: Sentence): Match[] {
  const matches: Match[] = [];
  for (let at = 0; at < sentence.length;) {
    const word = sentence[at];
    if (!word || !index.mayStartName(word)) {
      at++;
      continue;
    }
    const [longest, shorter] = index.matchesAt(sentence, at);
    at = longest?.end ?? at + 1;
    if (!longest) continue;
    matches.push(longest);
    // An entry called "Play Ransomware" must not hide the group called "Play".
    const endsInCue = kindsCuedBy(sentence[longest.end - 1]?.folded).length > 0;
    if (endsInCue && shorter?.end === longest.end - 1) matches.push(shorter);
  }
  return matches;
}

/** A tag is a name by intent, so an everyday word needs no cue. */
function inTag(index: NameIndex, tag: string): Mention[] {
  const [, predicate = '', name = tag] = MACHINE_TAG.exec(tag) ?? [];
  const stated = TAG_KINDS.find(([pattern]) => pattern.test(predicate))?.[1];
  // Other machine tags are taxonomies, such as `estimative-language:confidence="high"`.
  if (predicate && !stated) return [];
  if (isGenericName(squash(name)) || isNationality(name)) return [];

  const claims = index.claimsTo(name);
  const places = ownersOf(claims, stated ?? ['sectors', 'countries']);
  const entries = places.length > 0 || stated ? places : ownersOf(claims, NAMED_COLLECTIONS);
  if (entries.length === 0) {
    return inProse(index, name).filter(({ entry }) => stated?.includes(entry.collection) ?? true);
  }
  // MISP's country galaxy marks origins as often as victims.
  const mayBeOrigin = /country|origin/.test(predicate) && !/target|victim/.test(predicate);
  return entries.map((entry) => {
    const isPlace = entry.collection === 'sectors' || entry.collection === 'countries';
    return { entry, kind: isPlace && !mayBeOrigin ? 'targets' : 'mentions' };
  });
}
