export interface TypedText {
  type: string;
  value: string;
}

/** Where STIX keeps each kind of value, by MISP's name for it. The first path is the one we write. */
export const STIX_PATHS = new Map([
  ['ip-dst', ['ipv4-addr:value', 'ipv6-addr:value']],
  ['domain', ['domain-name:value']],
  ['url', ['url:value']],
  ['email', ['email-addr:value']],
  ['filename', ['file:name']],
  ['md5', ['file:hashes.MD5']],
  ['sha1', ["file:hashes.'SHA-1'"]],
  ['sha256', ["file:hashes.'SHA-256'"]],
  ['sha512', ["file:hashes.'SHA-512'"]],
  ['ssdeep', ['file:hashes.SSDEEP']],
  ['regkey', ['windows-registry-key:key']],
  ['mutex', ['mutex:name']],
  ['mac-address', ['mac-addr:value']],
  ['email-subject', ['email-message:subject']],
]);

/** The type of an indicator whose value is a whole pattern. */
export const WHOLE_PATTERN = 'stix-pattern';

const TYPE_BY_PATH = new Map(
  [...STIX_PATHS].flatMap(([type, paths]) => paths.map((path) => [comparable(path), type])),
);
const TEXT = String.raw`'(?:[^'\\]|\\[^])*'`;
const COMPARISON = new RegExp(
  String.raw`(?<![\w-])([a-z][\w-]*:(?:[\w.-]|\[(?:\*|\d+)\]|'[\w -]+')+)\s*` +
    String.raw`(NOT\s+)?(=|!=|<=?|>=?|[A-Z]+)\s*(${TEXT}|\((?:${TEXT}|[^()'])*\)|[^\s\]]+)|${TEXT}`,
  'g',
);
const LITERAL = new RegExp(String.raw`${TEXT}|\d+`, 'g');
const EQUALITIES = new Set(['=', 'IN', 'ISSUBSET']);
/** These describe a thing without identifying it. */
const DESCRIPTIVE_PATH = /[:.](?:type|size|protocols.*|(?:src|dst)_port|mime_type|x_misp_\w+)$/;

/**
 * The values that a pattern looks for, or nothing if it is no pattern. One that matches in any
 * other way is also kept whole, since no list of values says what it means.
 */
export function readPattern(pattern: string): TypedText[] | undefined {
  const comparisons = [...pattern.matchAll(COMPARISON)].filter(([, path]) => path);
  if (comparisons.length === 0 || !/^[\s(]*\[.*\]/s.test(pattern)) return undefined;
  const equalities = comparisons.filter(([, , not, sign = '']) => !not && EQUALITIES.has(sign));
  const values = equalities.flatMap(([, path = '', , , literals = '']) =>
    (literals.match(LITERAL) ?? []).flatMap((literal) => valueAt(path, unquote(literal)) ?? []),
  );
  const isPlain = values.length > 0 && equalities.length === comparisons.length;
  return isPlain ? values : [...values, { type: WHOLE_PATTERN, value: pattern }];
}

export function valueAt(path: string, value: string): TypedText | undefined {
  if (DESCRIPTIVE_PATH.test(path) || !value.trim()) return undefined;
  return { type: typeAt(path, value), value: value.trim() };
}

export function isKnownPath(path: string): boolean {
  return TYPE_BY_PATH.has(comparable(path));
}

function typeAt(path: string, value: string): string {
  if (/^email-message:\w+_refs?\b.*\.value$/.test(path)) return 'email';
  if (/^(?:network-traffic|domain-name):\w+_refs?\b.*\.value$/.test(path)) {
    return /^[\d./]+$|:/.test(value) ? 'ip-dst' : 'domain';
  }
  const [, hash] = /^file:hashes\.(.+)$/.exec(comparable(path)) ?? [];
  return TYPE_BY_PATH.get(comparable(path)) ?? hash ?? path;
}

/** `hashes.'SHA-256'`, `hashes.SHA256` and `hashes.sha256` all occur. */
function comparable(path: string): string {
  return path.toLowerCase().replace(/['-]/g, '');
}

function unquote(literal: string): string {
  return literal.startsWith("'") ? literal.slice(1, -1).replace(/\\(['\\])/g, '$1') : literal;
}
