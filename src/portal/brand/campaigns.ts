import { isDictionaryWord } from '../ingest/mentions/everyday-words.ts';
import { lureIn } from './lure-words.ts';
import { registeredLabel } from './read-host.ts';
import type { LookAlike } from './score-hosts.ts';

const LONGEST_ABBREVIATION = 3;

/** What a look-alike can have in common with others of its campaign. */
export interface Traits {
  domain: string;
  /** Its label without what varies: `brand-verify-*` for `brand-verify7-xkqzt`. */
  pattern: string;
  /** The imitation is in the registered name, so the whole domain is the look-alike. */
  isWholeDomain: boolean;
}

export function traitsOf({ host, written }: LookAlike): Traits {
  const label = registeredLabel(host);
  const isWholeDomain = label.includes(written);
  const { domain } = host;
  // The bare name under two endings is as likely to have two owners as one.
  if (label === written) return { domain, pattern: domain, isWholeDomain };

  const at = host.name.lastIndexOf(written);
  const before = host.name.slice(0, at).split('.').at(-1) ?? '';
  const [after = ''] = host.name.slice(at + written.length).split('.');
  const pattern = masked(before) + written + masked(after) + (isWholeDomain ? '' : '.');
  return { domain, pattern, isWholeDomain };
}

function masked(text: string): string {
  return text.replace(/[a-z]+/g, (run) => maskedRun(run, text)).replace(/\d+/g, '');
}

/** A word is kept, and so is the "jp" of "brand-jp". The "ax" of "brandax" is padding. */
function maskedRun(run: string, text: string): string {
  const isAbbreviation = run.length <= LONGEST_ABBREVIATION && run !== text;
  if (isAbbreviation || (run.length > LONGEST_ABBREVIATION && isDictionaryWord(run))) return run;
  return lureIn(run) ?? '*';
}
