// What speaks against a host in which a keyword was found, each with its reason and its points.
import type { Brand } from '#shared/api/profile.ts';
import { scriptsIn, unicodeOf } from '#shared/host-name.ts';
import { withAnd } from '#shared/words.ts';
import type { Occurrence } from './find-keyword.ts';
import { lureIn } from './lure-words.ts';
import { latinised, readHost, registeredLabel, withoutSeparators, type Host } from './read-host.ts';
import type { Disguise } from './spellings.ts';

export interface Clue {
  points: number;
  reason: string;
}

const POINTS = { foreignLetters: 20, ownAddress: 14, otherEnding: 6, lure: 8, sharedHosting: 4 };
const SHORTEST_GLUED_LABEL = 4;
const MISSPELLINGS: Record<Exclude<Disguise, 'none'>, string> = {
  added: 'a letter added',
  padded: 'two letters added',
  swapped: 'two letters swapped',
  dropped: 'a letter left out',
  slipped: 'a letter mistyped',
  replaced: 'a letter replaced',
};

export function cluesOf(host: Host, brand: Brand, found: Occurrence): Clue[] {
  const clues = [
    { points: found.points, reason: describe(found) },
    foreignLetters(host, found),
    ownAddress(host, brand),
    lure(found),
    sharedHosting(host),
  ];
  return clues.filter((clue) => clue !== undefined);
}

function describe({ disguise, written, keyword: { text, typed } }: Occurrence): string {
  if (disguise !== 'none') return `"${written}" is "${typed}" with ${MISSPELLINGS[disguise]}.`;
  if (written === text || written === typed) return `Its name contains "${typed}".`;
  if (withoutSeparators(written) === text) return `"${written}" is "${typed}", split up.`;
  return `"${written}" is "${typed}" in look-alike characters.`;
}

function foreignLetters({ ascii, unicode }: Host, found: Occurrence): Clue | undefined {
  if (ascii === unicode || unicode.includes(found.keyword.typed.toLowerCase())) return undefined;
  const label = unicode.split('.').find((each) => {
    return !each.includes(found.written) && latinised(each).includes(found.written);
  });
  if (!label) return undefined;
  const scripts = scriptsIn(label);
  const reason =
    scripts.length > 1
      ? `"${label}" is in mixed scripts (${withAnd(scripts)}), with look-alike letters.`
      : `"${label}" uses accented or look-alike letters (homoglyphs).`;
  return { points: POINTS.foreignLetters, reason };
}

function ownAddress(host: Host, { domains }: Brand): Clue | undefined {
  const spelt = domains.find((domain) => isSpeltOut(domain, host.name));
  if (spelt)
    return { points: POINTS.ownAddress, reason: `It spells out your domain ${unicodeOf(spelt)}.` };

  const twin = domains.find((domain) => {
    const own = readHost(domain);
    return own && own.ending !== host.ending && own.name === registeredLabel(host);
  });
  if (!twin) return undefined;
  return {
    points: POINTS.otherEnding,
    reason: `It is your domain ${unicodeOf(twin)} with another ending.`,
  };
}

/** A short name ends too many others by chance: "bing.com" does not spell out ing.com. */
function isSpeltOut(domain: string, name: string): boolean {
  const letters = withoutSeparators(domain);
  if (domain.indexOf('.') >= SHORTEST_GLUED_LABEL) return withoutSeparators(name).includes(letters);
  const words = name.split(/[-_.]/);
  return words.some((_, at) => words.slice(at).join('').startsWith(letters));
}

function lure({ before, after }: Occurrence): Clue | undefined {
  const word = lureIn(`${before}.${after}`);
  if (!word) return undefined;
  return { points: POINTS.lure, reason: `It adds "${word}", a word common in phishing.` };
}

function sharedHosting({ isSharedHosting, ending }: Host): Clue | undefined {
  if (!isSharedHosting) return undefined;
  const reason = `It is on shared hosting (${ending}), where anyone can choose a name.`;
  return { points: POINTS.sharedHosting, reason };
}
