import type { Brand } from '#shared/api/profile.ts';
import { asciiHostOf } from '#shared/indicators/names.ts';
import { unique } from '#shared/words.ts';
import { readHost } from './read-host.ts';
import { scorerFor } from './score-hosts.ts';
import { LOOK_ALIKES, slipsOf, withSwap } from './spellings.ts';

const ENDINGS = 'com net org co io info biz app online site shop store top xyz'.split(' ');
const PREFIXES = ['www', 'www-', 'my', 'my-', 'login-', 'secure-'];
const SUFFIXES = ['-login', '-secure', '-support', '-account', '-verify', '-pay', 'online', 's'];
// prettier-ignore
const CYRILLIC: Record<string, string> = {
  a: '\u0430', c: '\u0441', e: '\u0435', i: '\u0456', o: '\u043e', p: '\u0440', x: '\u0445', y: '\u0443',
};

/** Names that someone might register to pass for an own domain. Each would raise an alert. */
export function variationsOf(brands: Brand[]): string[] {
  const lookAlikesOf = scorerFor(brands);
  const names = brands.flatMap(({ domains }) => domains).flatMap(namesLike);
  const hosts = unique(names.flatMap((name) => asciiHostOf(name) ?? []));
  return hosts.filter((host) => lookAlikesOf(host).length > 0);
}

function namesLike(domain: string): string[] {
  const host = readHost(domain);
  if (!host || host.domain !== host.ascii) return [];
  const [label = ''] = host.unicode.split('.');
  const labels = [
    ...misspellingsOf(label.split('')),
    ...PREFIXES.map((prefix) => prefix + label),
    ...SUFFIXES.map((suffix) => label + suffix),
  ];
  return [
    ...ENDINGS.map((ending) => `${label}.${ending}`),
    ...labels.filter((each) => !each.endsWith('-')).map((each) => `${each}.${host.ending}`),
  ];
}

function misspellingsOf(letters: string[]): string[] {
  const words = letters.flatMap((letter, at) => {
    const standIns = [
      ...slipsOf(letter),
      ...(LOOK_ALIKES[letter] ?? []),
      CYRILLIC[letter] ?? letter,
    ];
    return [
      letters.toSpliced(at, 1),
      letters.toSpliced(at, 0, letter),
      ...(at > 0 ? [letters.toSpliced(at, 0, '-'), withSwap(letters, at)] : []),
      ...standIns.map((standIn) => letters.with(at, standIn)),
    ];
  });
  return words.map((word) => word.join(''));
}
