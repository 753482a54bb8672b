import { countOf } from '#shared/words.ts';
import { FileError, type Drafts, type Format, type Problem, type Source } from '../format.ts';
import { isListOfLogins } from '../indicators/logins.ts';
import { isStructured, linesOf } from '../indicators/plain-text.ts';
import { dayOrderOf, readDate } from '../reading/dates.ts';
import { draftOfLogin, problemWith } from './login-draft.ts';
import { anyLoginIn, evidentLoginIn, readLoginLines } from './login-lines.ts';
import { readLoginTable } from './login-table.ts';
import { ownDomainOf, type Login, type Reading } from './login.ts';
import { hasPasswordLabel, labelledField, readStealerLog } from './stealer-log.ts';

const SAMPLE_LENGTH = 65_536;
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const DAY_MS = 86_400_000;
const SOURCE: Source = { key: 'leaked-credentials', precedence: 20 };
const STEALER_COLLECTOR = 'botnet_log_parser';
const LIST_COLLECTOR = 'credential_list';

interface Sorted {
  own: { line: number; login: Login; domain: string }[];
  foreign: number;
  skipped: Problem[];
}

export const credentialTable: Format = {
  name: 'leaked credentials (CSV)',
  read(document, { ownDomains }) {
    const readings = isStructured(document) ? undefined : readLoginTable(document.text);
    return readings && draftsOf(sort(readings, ownDomains), ownDomains);
  },
};

export const stealerLog: Format = {
  name: 'stealer log',
  read(document, { ownDomains }) {
    const { text } = document;
    if (isStructured(document) || !hasPasswordLabel(text)) return undefined;
    // Logs get joined to lists, and a reader that is missed would lose logins without a word.
    const listed = [...readLoginLines(text, evidentLoginIn)].filter(
      (reading) => 'login' in reading,
    );
    const sorted = sort([...readStealerLog(text), ...listed], ownDomains);
    if (sorted.own.length === 0 && !isMostly(text, labelledField)) return undefined;
    return draftsOf(sorted, ownDomains, STEALER_COLLECTOR);
  },
};

export const credentialLines: Format = {
  name: 'leaked credentials (lines)',
  read(document, { ownDomains }) {
    const { text } = document;
    if (isStructured(document)) return undefined;
    if (isListOfLogins(text) || isMostly(text, evidentLoginIn)) {
      return draftsOf(sort(readLoginLines(text, anyLoginIn), ownDomains), ownDomains);
    }
    // What could also be a table or a write-up is a leak only if one of our own logins is in it.
    const lowerCase = text.toLowerCase();
    if (!ownDomains.some((domain) => lowerCase.includes(domain))) return undefined;
    const [first] = linesOf(text.slice(0, SAMPLE_LENGTH));
    const isTable = anyLoginIn(first?.text ?? '') && isMostly(text, anyLoginIn);
    const sorted = sort(readLoginLines(text, isTable ? anyLoginIn : evidentLoginIn), ownDomains);
    return sorted.own.length > 0 ? draftsOf(sorted, ownDomains) : undefined;
  },
};

function isMostly(text: string, read: (line: string) => unknown): boolean {
  const lines = linesOf(text.slice(0, SAMPLE_LENGTH)).filter((line) => /\w/.test(line.text));
  return lines.filter((line) => read(line.text)).length * 2 > lines.length;
}

/** Other people's logins are only counted, so a large dump costs little memory. */
function sort(readings: Iterable<Reading>, ownDomains: string[]): Sorted {
  const sorted: Sorted = { own: [], foreign: 0, skipped: [] };
  const skip = (line: number, reason: string): void => {
    sorted.skipped.push({ record: `line ${line}`, reason });
  };
  for (const reading of readings) {
    if ('problem' in reading) {
      skip(reading.line, reading.problem);
      continue;
    }
    const domain = ownDomainOf(reading.login, ownDomains);
    const problem = domain && problemWith(reading.login);
    if (!domain) sorted.foreign++;
    else if (problem) skip(reading.line, problem);
    else sorted.own.push({ ...reading, domain });
  }
  return sorted;
}

function draftsOf(
  { own, foreign, skipped }: Sorted,
  ownDomains: string[],
  collector?: string,
): Drafts {
  if (ownDomains.length === 0) {
    throw new FileError(
      'holds leaked logins, which are kept only for your own domains, and your organisation ' +
        'has none. Add them in Settings and import it again',
    );
  }
  const order = dayOrderOf(own.map(({ login }) => login.date));
  let unreadDates = 0;
  const signals = own.map(({ login, domain }) => {
    const date = readDate(login.date ?? '', order) ?? countedDate(login.date);
    if (login.date && !date) unreadDates++;
    const origin = collector ?? (login.malware ? STEALER_COLLECTOR : LIST_COLLECTOR);
    return draftOfLogin(login, { collector: origin, domain, date });
  });
  const notes = [
    foreign > 0 &&
      `Left out ${countOf(foreign, 'login')}: neither the account's address nor the site is in your domains.`,
    unreadDates > 0 &&
      `Could not read the date of ${countOf(unreadDates, 'login')}, so the time of import stands in.`,
  ].filter((note) => note !== false);
  return {
    source: SOURCE,
    entries: [],
    signals,
    skipped,
    leftOut: foreign,
    notes,
    privateTo: 'identity',
  };
}

/** A spreadsheet counts days from the end of 1899, and a script seconds from 1970. */
function countedDate(text = ''): string | undefined {
  if (/^1\d{9}$/.test(text)) return new Date(Number(text) * 1000).toISOString();
  if (!/^[345]\d{4}(?:\.\d+)?$/.test(text)) return undefined;
  return new Date(SPREADSHEET_EPOCH + Number(text) * DAY_MS).toISOString();
}
