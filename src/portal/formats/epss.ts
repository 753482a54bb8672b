import { z } from 'zod';
import { textOf } from '#shared/properties.ts';
import { cveIdSchema } from './cve-id.ts';
import { checkEach, type Drafts, type Format, type Problem, type Source } from './format.ts';
import { readCsv } from './reading/csv.ts';
import { readDate } from './reading/dates.ts';

/** A tuple, because a list has hundreds of thousands. */
export type ScoreRow = [cve: string, epss: number, percentile: number | null, cvss3?: number];

export interface ScoreList {
  /** When the scores were worked out, if the file says. */
  date: string | undefined;
  rows: ScoreRow[];
}

interface Reading {
  rows: ScoreRow[];
  skipped: Problem[];
}

export const FIRST_EPSS: Source = {
  key: 'first-epss',
  precedence: 50,
  entry: {
    name: 'FIRST EPSS',
    type: 'Scoring system',
    url: 'https://www.first.org/epss',
    description: 'A daily estimate of the chance that each CVE is exploited in the next 30 days.',
  },
};

const KEV_EPSS_JOIN: Source = {
  key: 'kev-epss',
  precedence: 20,
  entry: {
    name: 'KEV_EPSS',
    type: 'Third-party compilation',
    url: 'https://github.com/jgamblin/KEV_EPSS',
    description: "Jerry Gamblin's table of CVSS 3 and EPSS scores for CISA KEV entries.",
  },
};

const COLUMNS = ['cve', 'epss', 'percentile', 'EPSS Percentile', 'cvss3'];
const PUBLISHED_HEADER = /^(?:#.*\r?\n)?cve,epss,percentile\r?\n/;
const PUBLISHED_ROW = /^(CVE-\d{4}-\d{4,19}),(\d[\d.e-]*),(\d[\d.e-]*)\r?$/;

/** A spreadsheet may save 0.25 as "0,25" or "25%". No score is large enough to group its digits. */
function scoreSchema(highest: number): z.ZodType<number> {
  return z.string('It is missing').transform((text, context) => {
    const [, digits, percent] = /^([\d.,]+(?:e[+-]?\d+)?)\s*(%)?$/i.exec(text) ?? [];
    const written = Number(digits?.replace(',', '.'));
    const score = percent && highest === 1 ? Number((written / 100).toPrecision(12)) : written;
    if (score <= highest) return score;
    context.addIssue(`"${text.slice(0, 64)}" is not a number from 0 to ${highest}`);
    return z.NEVER;
  });
}

const rowSchema = z
  .object({
    cve: cveIdSchema,
    epss: scoreSchema(1),
    percentile: scoreSchema(1).optional(),
    'EPSS Percentile': scoreSchema(1).optional(),
    cvss3: scoreSchema(10).optional(),
  })
  .transform(({ cve, epss, percentile, cvss3, ...rest }): ScoreRow => {
    return [cve, epss, percentile ?? rest['EPSS Percentile'] ?? null, cvss3];
  });

export const epss: Format = {
  name: 'EPSS scores',
  read({ text, json, name }) {
    if (json !== undefined) return undefined;
    const reading = readAsPublished(text) ?? readAsTable(text);
    return reading && draftsOf(reading, text, name);
  },
};

function draftsOf({ rows, skipped }: Reading, text: string, fileName: string): Drafts {
  const stated = readDate(/score_date:([^,;"\t\r\n]+)/i.exec(text.slice(0, 4096))?.[1] ?? '');
  // FIRST's older files have no comment line, and carry their day only in their name.
  const named = readDate(/(\d{4}-\d\d-\d\d)[^/\\]*$/.exec(fileName)?.[1] ?? '');
  const notes = [];
  if (!stated && named) notes.push("The scores are dated by the file's name.");
  if (!stated && !named) notes.push('The scores have no date, so they replace no dated ones.');

  const source = rows.some((row) => row[3] !== undefined) ? KEV_EPSS_JOIN : FIRST_EPSS;
  const scores = rows.length > 0 ? { date: stated ?? named, rows } : undefined;
  return { source, entries: [], signals: [], scores, skipped, notes };
}

/** Many times faster than the general reader, to which it leaves any file with a flaw. */
function readAsPublished(text: string): Reading | undefined {
  const [header] = PUBLISHED_HEADER.exec(text) ?? [];
  if (!header) return undefined;
  const rows: ScoreRow[] = [];
  for (const line of text.slice(header.length).trimEnd().split('\n')) {
    const match = PUBLISHED_ROW.exec(line);
    const row: ScoreRow = [match?.[1] ?? '', Number(match?.[2]), Number(match?.[3])];
    if (!(row[1] <= 1 && Number(row[2]) <= 1)) return undefined;
    rows.push(row);
  }
  return { rows, skipped: [] };
}

function readAsTable(text: string): Reading | undefined {
  const table = readCsv(text, { known: COLUMNS, required: ['cve', 'epss'] });
  if (!table) return undefined;
  const { valid, skipped } = checkEach(
    table.rows.map(({ cells }) => cells),
    rowSchema,
    (cells, index) =>
      [`line ${table.rows[index]?.line}`, textOf(cells, 'cve')].filter(Boolean).join(', '),
  );
  return { rows: valid.map(({ value }) => value), skipped: [...table.skipped, ...skipped] };
}
