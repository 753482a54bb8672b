import { squash } from '#shared/words.ts';
import { linesOf } from '../indicators/plain-text.ts';
import type { Login, Reading } from './login.ts';

const LABELLED = /^[-*\s]*([a-z][a-z ]{0,20}?)\s*[:=][ \t]*(.*)$/i;
const RULE = /^[-=*_~#]{3,}$/;
const HAS_PASSWORD_LABEL = /^[-* \t]*(?:pass|password|passwd|pwd)[ \t]*[:=]/im;
/** What stealers write in place of an empty field. */
const NOTHING = /^(?:unknown|\[not_saved\])?$/i;

type Field = keyof Login;

const LABELS: [Field, RegExp][] = [
  ['url', /^(?:url|host|hostname|site)$/],
  ['username', /^(?:user|username|login|email)$/],
  ['password', /^(?:pass|password|passwd|pwd)$/],
  ['application', /^(?:application|browser|soft)$/],
  ['date', /^(?:logdate|date|localtime)$/],
  ['computer', /^(?:computer|computername|machinename|pcname)$/],
  ['ip', /^(?:ip|ipaddress)$/],
  ['malware', /^(?:malware|stealer)$/],
];
/** These describe the infected computer, and so every login that follows them. */
const OF_THE_COMPUTER: Field[] = ['date', 'computer', 'ip', 'malware'];

export function hasPasswordLabel(text: string): boolean {
  return HAS_PASSWORD_LABEL.test(text);
}

export function labelledField(line: string): { field: Field; value: string } | undefined {
  const [, label = '', value = ''] = LABELLED.exec(line) ?? [];
  const name = squash(label);
  const field = LABELS.find(([, pattern]) => pattern.test(name))?.[0];
  return field && { field, value };
}

/** Blocks of `URL:`, `Username:` and `Password:` lines, under the labels of several stealers. */
export function readStealerLog(text: string): Reading[] {
  const blocks: { line: number; login: Login }[] = [];
  const computer: Login = {};
  let open: Login | undefined;
  let lastLabelled = 0;
  for (const { number, text: line } of linesOf(text)) {
    if (RULE.test(line)) open = undefined;
    const labelled = labelledField(line);
    if (!labelled) continue;
    const { field } = labelled;
    const value = NOTHING.test(labelled.value) ? undefined : labelled.value;
    const followsGap = number > lastLabelled + 1;
    lastLabelled = number;

    if (OF_THE_COMPUTER.includes(field)) {
      computer[field] = value;
      if (open && !followsGap && !open[field]) open[field] = value;
      continue;
    }
    if (!open || field in open || (followsGap && (field === 'url' || 'password' in open))) {
      open = { ...computer };
      blocks.push({ line: number, login: open });
    }
    open[field] = value;
  }
  // A user name by itself is that of the computer's owner.
  return blocks.filter(({ login }) => 'password' in login || ('url' in login && login.username));
}
