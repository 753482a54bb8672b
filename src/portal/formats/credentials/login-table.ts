import { squash } from '#shared/words.ts';
import { recordReader, type CsvRecord } from '../reading/csv-records.ts';
import { DELIMITERS, HEADER_SEARCH } from '../reading/csv.ts';
import type { Login, LoginReader, Reading } from './login.ts';

type Column = keyof Login | 'email';

/** Any other column is dropped, since it may hold an old password, a hint or a cookie. */
const COLUMNS: [Column, RegExp][] = [
  [
    'password',
    /^(?:leaked|plain(?:text)?|clear(?:text)?|login)?(?:pass|passwd|password|pwd|secret)(?:plain(?:text)?|clear(?:text)?|value)?$/,
  ],
  // "compromised_password" is one, and "has_password" and "old_password" are not.
  ['password', /^(?!has|is|old|prev|last|no)\w*(?:password|passwd|pwd)s?$/],
  ['password', /^(?:pw|credentials?|passwort|kennwort|motdepasse|contrasena|senha|пароль)$/],
  ['hash', /^(?:password(?:hash|sha256)|hashedpassword)$/],
  ['email', /^(?:user|login|account|employee|victim|work)?e?mail(?:address)?$|^(?:correo|почта)$/],
  ['username', /^(?:login)?(?:user|username|usernamevalue|userid|login|account)$/],
  ['username', /^(?:accountname|benutzer(?:name)?|identifiant|usuario|логин)$/],
  ['url', /^(?:login|origin|target)?(?:url|uri|site|website|host|hostname|domain)$/],
  [
    'date',
    /^(?:(?:leak|breach|log|infection)?date|(?:leaked|found|seen)(?:at|on)?|timestamp|firstseen)$/,
  ],
  ['source', /^(?:source|breach|leak|database)(?:name)?$/],
  ['malware', /^(?:malware|stealer)(?:family)?$/],
  ['application', /^(?:application|browser|soft)$/],
  ['computer', /^(?:computer|machine|device)(?:name)?$/],
  ['ip', /^ip(?:address)?$/],
];

interface Header {
  columns: (Column | undefined)[];
  delimiter: string;
  line: number;
}

/** Nothing unless a header names an account and a password. Each call begins a pass. */
export function loginTableIn(head: string): (() => LoginReader) | undefined {
  const header = findHeader(head);
  if (!header) return undefined;
  return () => rowReader(header);
}

function rowReader(header: Header): LoginReader {
  const recordsOf = recordReader(header.delimiter);
  let isPadded: boolean | undefined;
  return (part) => {
    const rows = recordsOf(part).filter(
      ({ line, values }) => line > header.line && !isHeader(values.map(columnNamed)),
    );
    // Some programs end every row with a delimiter.
    isPadded ??= rows.every(
      ({ values }) => values.length > header.columns.length && !values.at(-1),
    );
    return readingsOf(rows, header, isPadded);
  };
}

function readingsOf(rows: CsvRecord[], header: Header, isPadded: boolean): Reading[] {
  const width = header.columns.length;
  return rows.map(({ line, values }) => {
    const cells = isPadded && !values.at(-1) ? values.slice(0, -1) : values;
    // A missing or extra cell shifts the rest, which could put a password in a column that is kept.
    if (cells.length !== width) {
      return { line, problem: `It has ${cells.length} cells, but the header has ${width}` };
    }
    if (cells.some((cell, at) => header.columns[at] && /[\r\n]/.test(cell))) {
      return { line, problem: 'A quoted cell runs over several lines' };
    }
    return { line, login: loginOf(cells, header) };
  });
}

function findHeader(text: string): Header | undefined {
  const lines = text.slice(0, HEADER_SEARCH.characters).split(/\r\n?|\n/, HEADER_SEARCH.lines);
  for (const [index, line] of lines.entries()) {
    for (const delimiter of DELIMITERS) {
      const columns = line.split(delimiter).map(columnNamed);
      if (isHeader(columns)) return { columns, delimiter, line: index + 1 };
    }
  }
  return undefined;
}

function columnNamed(cell: string): Column | undefined {
  const name = squash(cell);
  return COLUMNS.find(([, pattern]) => pattern.test(name))?.[0];
}

function isHeader(columns: (Column | undefined)[]): boolean {
  const has = (...some: Column[]): boolean => some.some((column) => columns.includes(column));
  return has('password', 'hash') && has('username', 'email');
}

function loginOf(cells: string[], { columns }: Header): Login {
  const values: Partial<Record<Column, string>> = {};
  for (const [at, column] of columns.entries()) {
    const cell = cells[at];
    if (!column || !cell) continue;
    // A table may have both a domain and a URL.
    if (!values[column] || (column === 'url' && cell.includes('://'))) values[column] = cell;
  }
  const { email, username, hash, password, ...rest } = values;
  const isSha256 = /^[\da-f]{64}$/i.test(hash ?? '');
  return {
    ...rest,
    username: email ?? username,
    // A weaker hash is as good as the password, and is kept secret like one.
    password: password ?? (isSha256 ? undefined : hash),
    hash: isSha256 ? hash?.toLowerCase() : undefined,
  };
}
