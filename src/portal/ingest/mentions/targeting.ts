import { wordSet } from '#shared/words.ts';
import type { Match } from './name-index.ts';
import { followsOn, type Sentence } from './sentences.ts';
import { ACTOR_NOUNS } from './threat-names.ts';

/** How many words may stand between "targets" and the last item of its list. */
const REACH = 30;

const ATTACK_VERB =
  /(?:^| )(?:target(?:s|ed|ing)?|attack(?:ed|ing)|hits?|hitting|struck|breached|compromis(?:ed|es|ing)|victims (?:in|across|include)|(?:attacks?|cyberattacks?|espionage|spy|spies|spying) on|(?:attacks?|cyberattacks?|campaigns?|operations?|intrusions?|used|deployed) against)$/;
const PASSIVE =
  /^(?:\w+ ){0,3}?(?:(?:was|were|is|are|been) (?:\w+ly |also )?(?:targeted|attacked|hit|breached|compromised)|(?:targeted|attacked|hit|breached) (?:by|in|with))\b/;

/** After one of these, the sentence has moved on from who is attacked. */
const CLAUSE_BREAKS = wordSet(`
  according after aligned although are associated attributed backed because before behalf benefit
  but by described detailed during except excluding from has have hosted interest interests is linked not operated
  operating originate originated originates originating outside over said says servers since
  sponsored than that through tied ties to unlike using via was were when where whereas which while
  who with`);
const DENIALS = wordSet(`
  avoid avoided avoiding avoids ban bans charges forbids indictment law laws never no not prohibits
  sanctions t without`);
const ORIGIN_MARKS = wordSet(`
  affiliated aligned attributed backed controlled directed language linked made nexus origin
  speaking sponsored`);
const ATTACKER_NOUNS = wordSet(`
  adversaries adversary apts attackers cybercriminals espionage gangs groups hacker hacking
  hacktivists malware ransomware spies threat`);

/** "China-nexus", "Russian state hackers", "pro-Iran": where the attacker is from. */
export function isOrigin(sentence: Sentence, { start, end }: Match): boolean {
  if (sentence[start - 1]?.folded === 'pro') return true;
  for (const [distance, word] of sentence.slice(end, end + 4).entries()) {
    const { folded } = word;
    if (!followsOn(word) || CLAUSE_BREAKS.has(folded) || /^(?:and|in|or)$/.test(folded)) {
      return distance <= 1 && word.gap === '-' && ORIGIN_MARKS.has(folded);
    }
    if (isAttacker(folded) || (distance === 0 && ORIGIN_MARKS.has(folded))) return true;
  }
  return false;
}

/** Whether the sentence says that what the match names is attacked. */
export function isTargeted(sentence: Sentence, match: Match): boolean {
  return followsAttackVerb(sentence, match) || precedesPassive(sentence, match);
}

function followsAttackVerb(sentence: Sentence, { start }: Match): boolean {
  for (let at = start - 1; at >= Math.max(0, start - REACH); at--) {
    const word = sentence[at]?.folded ?? '';
    if (/[;|—]/.test(sentence[at + 1]?.gap ?? '')) return false;
    if (ATTACK_VERB.test(phraseOf(sentence, at - 1, at + 1))) return !isDenied(sentence, at);
    if (CLAUSE_BREAKS.has(word) || isAttacker(word)) return false;
  }
  return false;
}

function precedesPassive(sentence: Sentence, { start, end }: Match): boolean {
  const before = sentence.slice(Math.max(0, start - 3), start);
  if (before.some(({ folded }) => isAttacker(folded) || /^(?:by|from|to)$/.test(folded))) {
    return false;
  }
  const after = sentence.slice(end, end + 7);
  const clause = after.slice(0, 4).some(({ folded }) => /^(?:said|says|that)$/.test(folded));
  const isDoubted = clause || [...before, ...after].some(({ folded }) => DENIALS.has(folded));
  return !isDoubted && PASSIVE.test(phraseOf(sentence, end, end + 7));
}

function isDenied(sentence: Sentence, verb: number): boolean {
  return sentence.slice(Math.max(0, verb - 4), verb).some(({ folded }) => DENIALS.has(folded));
}

function isAttacker(word: string): boolean {
  return ACTOR_NOUNS.has(word) || ATTACKER_NOUNS.has(word);
}

function phraseOf(sentence: Sentence, start: number, end: number): string {
  const words = sentence.slice(Math.max(0, start), end);
  return words.map(({ folded }) => folded).join(' ');
}
