import { getDomainWithoutSuffix } from 'tldts';
import type { Signal } from '#shared/api/signals.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import type { Priority } from '#shared/priority.ts';
import { indexOfPhrase, squash, wordsOf } from '#shared/words.ts';
import { containsText } from '../store/tokenizer.ts';
import { coreWords, nameWords } from './organisation-names.ts';

export interface Match {
  priority: Priority;
  reason: string;
}

/** What a leak-site claim says, prepared once for all the names and domains to be tried on it. */
export interface Claim {
  title: string;
  victim: string[];
  /** The victim's name without its legal form or anything in brackets, squashed. */
  victimCore: string;
  hosts: string[];
  text: string;
  textWords: string[];
}

/** A shorter name is too likely to be some other company's domain label. */
const SHORTEST_LABEL = 5;

export function claimIn({ title, text, attributes }: Signal): Claim {
  // In a masked name such as "A*** Corp", the letters that are left prove nothing.
  const unmasked = title.replace(/(?<!\S)\S*\*\S*/g, ' 0masked0 ');
  return {
    title,
    victim: nameWords(unmasked),
    victimCore: coreWords(unmasked.replace(/\([^)]{0,200}\)|\[[^\]]{0,200}\]/g, ' ')).join(''),
    hosts: attributes.hostname,
    text: text ?? '',
    textWords: nameWords(text ?? ''),
  };
}

export function nameMatcher(name: string): (claim: Claim) => Match | undefined {
  const words = coreWords(name);
  const core = words.join('');
  const isLabelOf = (host: string): boolean =>
    core.length >= SHORTEST_LABEL && squash(getDomainWithoutSuffix(host) ?? '') === core;

  return (claim) => {
    if (!core) return undefined;
    if (claim.victimCore === core) {
      return { priority: 'critical', reason: `The victim's name is your name "${name}".` };
    }
    if (indexOfPhrase(claim.victim, words) >= 0 || isInUnspacedScript(claim.title, core)) {
      return { priority: 'high', reason: `The victim's name contains your name "${name}".` };
    }
    const host = claim.hosts.find(isLabelOf);
    if (host) {
      return {
        priority: 'high',
        reason: `The victim's domain ${host} spells your name "${name}".`,
      };
    }
    // One word, such as "Target" or "Orange", is in too many descriptions to mean anything.
    if (words.length > 1 && indexOfPhrase(claim.textWords, words) >= 0) {
      return { priority: 'medium', reason: `The claim's text mentions your name "${name}".` };
    }
    return undefined;
  };
}

export function domainMatcher(domain: string): (claim: Claim) => Match | undefined {
  const [label = ''] = wordsOf(domain);
  const isIn = (text: string): boolean =>
    (label === 'xn' || text.toLowerCase().includes(label)) && containsText(text, domain, false);

  return (claim) => {
    const host = claim.hosts.find((each) => isWithinDomain(each, domain));
    if (host || isIn(claim.title)) {
      const relation = !host || host === domain ? 'is' : `${host} is part of`;
      return {
        priority: 'critical',
        reason: `The victim's domain ${relation} your domain ${domain}.`,
      };
    }
    if (!isIn(claim.text)) return undefined;
    return { priority: 'medium', reason: `The claim's text mentions your domain ${domain}.` };
  };
}

function isInUnspacedScript(title: string, core: string): boolean {
  return /[\p{sc=Han}\p{sc=Katakana}\p{sc=Hangul}]{2}/u.test(core) && squash(title).includes(core);
}
