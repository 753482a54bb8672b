import { FileError, lineFormat, onlyPart, type Format, type PartReading } from '../format.ts';
import { isListOfLogins } from '../indicators/logins.ts';
import { isStructured, linesOf } from '../indicators/plain-text.ts';
import type { DayOrder } from '../reading/dates.ts';
import { leakReader, STEALER_COLLECTOR } from './leak-drafts.ts';
import { problemWith } from './login-draft.ts';
import { anyLoginIn, evidentLoginIn, isAddressAndRemark, readLoginLines } from './login-lines.ts';
import { loginTableIn } from './login-table.ts';
import { ownDomainOf, type LoginReader, type Reading } from './login.ts';
import { hasPasswordLabel, labelledField, readStealerLog } from './stealer-log.ts';

const SAMPLE_LENGTH = 65_536;
/** A guess would either raise false alerts, or store passphrases as remarks. */
const REMARKS_OR_PASSWORDS =
  'lists e-mail addresses beside what may be remarks or passwords. Say which with a first line: ' +
  '"email,password" for a leak, or "indicator,comment" for indicators';

export const credentialTable: Format = lineFormat(
  'leaked credentials (CSV)',
  (head, { ownDomains }) => {
    const startTable = isStructured(head) ? undefined : loginTableIn(head.text);
    return startTable && leakInParts(startTable, ownDomains);
  },
);

export const stealerLog: Format = {
  name: 'stealer log',
  read(document, { ownDomains }) {
    const { text } = document;
    if (isStructured(document) || !hasPasswordLabel(text)) return undefined;
    // Logs get joined to lists, and a reader that is missed would lose logins without a word.
    const listed = [...readLoginLines(onlyPart(text), evidentLoginIn)].filter(
      (reading) => 'login' in reading,
    );
    const readings = [...readStealerLog(text), ...listed];
    if (!hasOwnLogin(readings, ownDomains) && !isMostly(text, labelledField)) return undefined;
    return leakReader({ ownDomains, orders: new Set(), collector: STEALER_COLLECTOR })(readings);
  },
};

export const credentialLines: Format = lineFormat(
  'leaked credentials (lines)',
  (head, { ownDomains }) => {
    const read = isStructured(head) ? undefined : lineReaderFor(head.text, ownDomains);
    if (read === anyLoginIn && isMostly(head.text, isAddressAndRemark))
      throw new FileError(REMARKS_OR_PASSWORDS);
    return read && leakInParts(() => (part) => readLoginLines(part, read), ownDomains);
  },
);

function lineReaderFor(text: string, ownDomains: string[]): typeof anyLoginIn | undefined {
  if (isListOfLogins(text) || isMostly(text, evidentLoginIn)) return anyLoginIn;
  // What could also be a table or a write-up is a leak only if one of our own logins is in it.
  const lowerCase = text.toLowerCase();
  if (!ownDomains.some((domain) => lowerCase.includes(domain))) return undefined;
  const [first] = linesOf(text.slice(0, SAMPLE_LENGTH));
  const isTable = anyLoginIn(first?.text ?? '') && isMostly(text, anyLoginIn);
  const read = isTable ? anyLoginIn : evidentLoginIn;
  return hasOwnLogin(readLoginLines(onlyPart(text), read), ownDomains) ? read : undefined;
}

function leakInParts(startLogins: () => LoginReader, ownDomains: string[]): PartReading {
  const orders = new Set<DayOrder>();
  return {
    start() {
      const loginsIn = startLogins();
      const draftsOf = leakReader({ ownDomains, orders });
      return (part) => draftsOf(loginsIn(part));
    },
  };
}

function hasOwnLogin(readings: Iterable<Reading>, ownDomains: string[]): boolean {
  for (const each of readings) {
    if ('login' in each && ownDomainOf(each.login, ownDomains) && !problemWith(each.login))
      return true;
  }
  return false;
}

function isMostly(text: string, read: (line: string) => unknown): boolean {
  const lines = linesOf(text.slice(0, SAMPLE_LENGTH)).filter((line) => /\w/.test(line.text));
  return lines.filter((line) => read(line.text)).length * 2 > lines.length;
}
