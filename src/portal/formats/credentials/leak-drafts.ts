import { countOf } from '#shared/words.ts';
import { FileError, type Drafts, type Problem, type Source } from '../format.ts';
import { countedDate, dayOrderOf, readDate, type DayOrder } from '../reading/dates.ts';
import { draftOfLogin, problemWith } from './login-draft.ts';
import { ownDomainOf, type Login, type Reading } from './login.ts';

const SOURCE: Source = { key: 'leaked-credentials', precedence: 20 };
const LIST_COLLECTOR = 'credential_list';
export const STEALER_COLLECTOR = 'botnet_log_parser';

interface Leak {
  ownDomains: string[];
  orders: Set<DayOrder>;
  collector?: string;
}

interface Sorted {
  own: { line: number; login: Login; domain: string }[];
  foreign: number;
  skipped: Problem[];
}

/** Turns the logins of each part of a file into drafts. */
export function leakReader({
  ownDomains,
  orders,
  collector,
}: Leak): (readings: Iterable<Reading>) => Drafts {
  if (ownDomains.length === 0) {
    throw new FileError(
      'holds leaked logins, which are kept only for your own domains, and your organisation ' +
        'has none. Add them in Settings and import it again',
    );
  }
  const totals = { foreign: 0, unreadDates: 0 };
  return (readings) => {
    const { own, foreign, skipped } = sort(readings, ownDomains);
    const dates = own.map(({ login }) => login.date);
    const order = dayOrderOf(dates, orders);
    totals.foreign += foreign;
    const signals = own.map(({ login, domain }) => {
      const date = readDate(login.date ?? '', order) ?? countedDate(login.date);
      if (login.date && !date) totals.unreadDates++;
      const origin = collector ?? (login.malware ? STEALER_COLLECTOR : LIST_COLLECTOR);
      return draftOfLogin(login, { collector: origin, domain, date });
    });
    const notes = notesOn(totals);
    return {
      source: SOURCE,
      entries: [],
      signals,
      skipped,
      leftOut: foreign,
      notes,
      privateTo: 'identity',
    };
  };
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

function notesOn({ foreign, unreadDates }: { foreign: number; unreadDates: number }): string[] {
  return [
    foreign > 0 &&
      `Left out ${countOf(foreign, 'login')}: neither the account's address nor the site is in your domains.`,
    unreadDates > 0 &&
      `Could not read the date of ${countOf(unreadDates, 'login')}, so the time of import stands in.`,
  ].filter((note) => note !== false);
}
