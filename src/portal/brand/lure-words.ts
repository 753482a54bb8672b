import { wordSet } from '#shared/words.ts';

/** What a phishing name promises its victim. */
const LURES = wordSet(`
  account accounts alert auth bank banking billing bonus card cards claim confirm customer delivery
  gift help helpdesk invoice login logon member members official parcel password pay payment
  payments recovery refund reset reward rewards secure security service services signin sso
  statement support tracking unlock update validate verification verify wallet webmail`);

/** Parts of ordinary addresses. They prove nothing, but do show where a glued keyword ends. */
const FILLERS = wordSet(`
  app co com go id info jp mail my net online org portal shop store uk us web www`);

const GLUED_WORDS = [...LURES, ...FILLERS];
/** A shorter one, such as "pay" or "auth", is inside too many other words. */
const SHORTEST_GLUED_LURE = 5;
const GLUED_LURES = [...LURES].filter((word) => word.length >= SHORTEST_GLUED_LURE);

export function lureIn(text: string): string | undefined {
  const whole = text.split(/[^a-z]+/).find((word) => LURES.has(word));
  return whole ?? GLUED_LURES.find((word) => text.includes(word));
}

export function startsWithAddressWord(text: string): boolean {
  return GLUED_WORDS.some((word) => text.startsWith(word));
}

/** Two letters end too many other words, so they count only by themselves, as in "myshop". */
export function endsWithAddressWord(text: string): boolean {
  return GLUED_WORDS.some((word) => (word.length > 2 ? text.endsWith(word) : text === word));
}
