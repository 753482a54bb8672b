import { strictestTlp, type Tlp } from '#shared/api/basics.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import type { FoundIndicator } from '#shared/indicators/names.ts';
import { squash, unique } from '#shared/words.ts';
import { digestOf } from '../../store/digest.ts';
import { gather, reportFieldsOf, type Part } from '../exchange/contents.ts';
import { tlpOfTag } from '../exchange/markings.ts';
import { UNDATED, type EntryDraft, type LinkDraft, type Source } from '../format.ts';
import { readDate } from '../reading/dates.ts';
import { titleFrom } from '../reading/titles.ts';
import { stemOf } from './plain-text.ts';

export const INDICATOR_FILES: Source = {
  key: 'indicator-files',
  precedence: 10,
  entry: {
    name: 'Indicator files',
    type: 'Imported files',
    description: 'Indicator lists and write-ups that do not say who published them.',
  },
};

const DATE_PREFIX = /^\d{4}-\d\d-\d\d(?: \(\w+\))?\s*[:–—-]\s*/;
const MARKING = /\bTLP ?[:_-] ?(?:clear|white|green|amber(?: ?[+-] ?strict)?|red)\b/gi;

/** What a file says about itself. Its name stands in for what it does not say. */
export interface About {
  fileName: string;
  title?: string;
  date?: string;
  tlp: Tlp | null;
  original: unknown;
  /** Set if the file is too long for one report. */
  part?: number;
}

/** One piece of raw intelligence, known by its content and never by its file's name or bytes. */
export function rawReport(
  { fileName, title, date, tlp, original, part }: About,
  parts: Part[],
): EntryDraft {
  const contents = gather(parts);
  const values = unique(contents.indicators.map(({ value }) => value)).toSorted();
  // With both a title and a date, a revised file updates its report.
  const edition = part && part > 1 ? `${date}, part ${part}` : date;
  const identity = digestOf([squash(title ?? ''), title && date ? edition : values]);
  const published = date ?? dayIn(stemOf(fileName));
  const mentions = contents.indicators
    .filter(({ type }) => type === 'cve')
    .map(({ value }): LinkDraft => ({
      collection: 'vulnerabilities',
      identity: value,
      kind: 'mentions',
    }));
  const name = (title ?? titleOfFile(fileName)) + (part ? `, part ${part}` : '');
  return {
    collection: 'raw_intel',
    identity: `indicators:${identity}`,
    date: date ?? UNDATED,
    fields: {
      ...reportFieldsOf(contents),
      name,
      tlp,
      created_at: published,
      published_at: published,
    },
    links: mentions,
    original,
  };
}

export function indicatorOf({ type, value }: FoundIndicator, comment?: string): Indicator {
  return { type, value, source_type: null, comment: comment || null, tlp: null };
}

/** The strictest marking that a text carries. */
export function markingIn(text: string): Tlp | null {
  return strictestTlp((text.match(MARKING) ?? []).map(tlpOfTag));
}

/** Reads "2026-03-04 (Wednesday): Invoice lures". */
export function readTitle(line: string): Pick<About, 'title' | 'date'> {
  const title = line.replace(DATE_PREFIX, '').replace(/ [-–—]+ Indicators of Compromise$/i, '');
  return { title: titleFrom(title), date: dayIn(line) };
}

function dayIn(text: string): string | undefined {
  const [day] = /(?<!\d)(?:19|20)\d\d([-/.])\d\d\1\d\d(?!\d)/.exec(text) ?? [];
  return day && readDate(day);
}

function titleOfFile(fileName: string): string {
  const stem = stemOf(fileName);
  const words = stem.replace(/_|(?<!\d)-|-(?!\d)/g, ' ').trim() || stem;
  return words.charAt(0).toUpperCase() + words.slice(1);
}
