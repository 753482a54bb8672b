import { CJK } from '../cjk.ts';
import { addressOf } from './addresses.ts';
import { asciiHostOf, hasKnownEnding, readDottedName } from './names.ts';
import type { FoundIndicator, Hints } from './names.ts';

/** Longer than any e-mail address. The bound keeps the patterns below cheap on hostile text. */
const LONGEST_VALUE = 320;
const HASH_TYPES: Record<number, FoundIndicator['type']> = { 32: 'md5', 40: 'sha1', 64: 'sha256' };
const HASH = /(?<![a-z\d])[a-f\d]{32,64}(?![a-z\d])/gi;
const CVE = /(?<![a-z\d])cve-\d{4}-\d{4,19}(?!\d)/gi;
const EDGE_MARKS = /^[-.+_@%]+|[-.+_@%]+$/g;
const CJK_RUN = new RegExp(`[${CJK}]+`, 'u');

/** The indicators, other than URLs, in a run of the characters that they are written with. */
export function readRun(run: string, hints: Hints): FoundIndicator[] {
  // Chinese and Japanese put no space around a value, but a domain can be in their letters too.
  const parts = run.split(CJK_RUN);
  const between = parts.length > 1 ? parts.flatMap((part) => readFields(part, hints)) : [];
  return between.length > 0 ? between : readFields(run, hints);
}

/** A colon is part of an IPv6 address, or else it follows a label or comes before a port. */
function readFields(run: string, hints: Hints): FoundIndicator[] {
  const address = run.includes(':') ? ipv6In(run) : undefined;
  return address ? [address] : run.split(':').flatMap((field) => readField(field, hints));
}

function ipv6In(run: string): FoundIndicator | undefined {
  if (run.length > LONGEST_VALUE) return undefined;
  const bare = run.replace(/%.*/, '').replace(EDGE_MARKS, '');
  const withoutLabel = bare.replace(/^(?![\da-f]{0,4}:)[^:]*:/i, '');
  const address = addressOf(withoutLabel) ?? addressOf(withoutLabel.replace(/:$/, ''));
  return address?.type === 'ipv6' ? address : undefined;
}

function readField(field: string, hints: Hints): FoundIndicator[] {
  if (field.length > LONGEST_VALUE) return [];
  const text = field.replace(EDGE_MARKS, '');
  if (!text.includes('.')) return identifiersIn(text);
  if (text.includes('..')) return text.split(/\.{2,}/).flatMap((part) => readField(part, hints));
  if (text.includes('@')) return readEmail(text, hints);

  const name = addressOf(text) ?? readDottedName(text, hints);
  if (name) return name.type === 'filename' ? [name, ...identifiersIn(text)] : [name];
  const rangeEnds = text.split('-').flatMap((part) => addressOf(part) ?? []);
  return [...rangeEnds, ...identifiersIn(text)];
}

function readEmail(text: string, hints: Hints): FoundIndicator[] {
  const [mailbox, written = ''] = text.split('@').slice(-2);
  const host = asciiHostOf(written);
  const isEmail = mailbox && host && (hints.isDefanged || hasKnownEnding(host));
  if (!isEmail) return readField(written, hints);
  return [{ type: 'email', value: `${mailbox.toLowerCase()}@${host}` }];
}

function identifiersIn(text: string): FoundIndicator[] {
  const hashes = (text.match(HASH) ?? []).flatMap((hash): FoundIndicator[] => {
    const type = HASH_TYPES[hash.length];
    return type ? [{ type, value: hash.toLowerCase() }] : [];
  });
  const ids = text.match(CVE) ?? [];
  return [
    ...hashes,
    ...ids.map((id): FoundIndicator => ({ type: 'cve', value: id.toUpperCase() })),
  ];
}
