import { strictestTlp, type Tlp } from '#shared/api/basics.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import { unique } from '#shared/words.ts';
import type { EntryDraft, LinkDraft, Problem } from '../format.ts';

/** What the parts of a STIX report or a MISP event add up to. */
export interface Contents {
  indicators: Indicator[];
  tags: string[];
  references: string[];
  paragraphs: string[];
  links: LinkDraft[];
  /** The catalogue entries that its links need. */
  entries: EntryDraft[];
  skipped: Problem[];
}

export type Part = Partial<Contents>;

export function gather(parts: Part[]): Contents {
  return {
    indicators: parts.flatMap((part) => part.indicators ?? []),
    tags: unique(parts.flatMap((part) => part.tags ?? [])),
    references: unique(parts.flatMap((part) => part.references ?? [])),
    paragraphs: unique(parts.flatMap((part) => part.paragraphs ?? [])),
    links: parts.flatMap((part) => part.links ?? []),
    entries: parts.flatMap((part) => part.entries ?? []),
    skipped: parts.flatMap((part) => part.skipped ?? []),
  };
}

export function mentionOf(entry: EntryDraft): Part {
  const { collection, identity } = entry;
  return { entries: [entry], links: [{ collection, identity, kind: 'mentions' }] };
}

export interface MarkedPart {
  part: Part;
  tlp: Tlp | null;
}

/** Only indicators keep a marking of their own, so any other marked part raises its report's. */
export function reportMarking(stated: Tlp | null, parts: MarkedPart[]): Tlp | null {
  const others = parts.filter(({ part: { paragraphs, tags, references } }) =>
    [paragraphs, tags, references].some((texts) => texts?.length),
  );
  const strictest = strictestTlp([stated, ...others.map(({ tlp }) => tlp)]);
  // One open part does not make an unmarked report open.
  const isOpen = strictest === 'CLEAR' || strictest === 'GREEN';
  return !stated && isOpen ? null : strictest;
}

export function reportFieldsOf(contents: Contents): EntryDraft['fields'] {
  const [url, ...references] = contents.references;
  return {
    description: contents.paragraphs.join('\n\n').replace(/\r\n?/g, '\n') || undefined,
    indicators: distinctIndicators(contents.indicators),
    tags: contents.tags,
    url,
    references,
  };
}

/** A value that is given twice keeps both comments, and the stricter marking. */
function distinctIndicators(indicators: Indicator[]): Indicator[] {
  const groups = Map.groupBy(indicators, (each) =>
    [each.type, each.source_type, each.value].join(),
  );
  return [...groups.values()].map((repeats) => repeats.reduce(combineRepeats));
}

function combineRepeats(first: Indicator, second: Indicator): Indicator {
  const comments = [first, second].flatMap(({ comment }) => comment?.split('; ') ?? []);
  return {
    ...first,
    comment: unique(comments).join('; ') || null,
    tlp: strictestTlp([first.tlp, second.tlp]),
    to_ids: first.to_ids || (second.to_ids ?? first.to_ids),
  };
}
