// What a finding takes from a post, a message or an article.
import type { Signal } from '#shared/api/signals.ts';
import { refang } from '#shared/refang.ts';
import type { Span } from '#shared/search/matches.ts';
import { evidenceOf } from './evidence.ts';
import type { Finding } from './rule.ts';

const CONTEXT_LENGTH = 120;
const LONGEST_PASSAGE = 700;

type PostContent = Pick<Finding['content'], 'evidence' | 'signal_id' | 'tlp' | 'published_at'>;

/** All that a signal says, refanged, and with nothing said twice. */
export function proseOf({
  title,
  thread,
  text,
  summary,
  translated_text: translated,
}: Signal): string {
  const parts = [thread?.title, title, text ?? summary, translated].flatMap((part) => part ?? []);
  const isRepeated = (part: string, at: number): boolean =>
    parts[at + 1]?.replace(/\s+/g, ' ').startsWith(part.replace(/…$/, '')) ?? false;
  return refang(parts.filter((part, at) => !isRepeated(part, at)).join('\n'));
}

/** Quotes the stretch of a text that holds some spans, with a few whole words on each side. */
export function passageOf(text: string, spans: Span[]): string {
  const first = spans.length > 0 ? Math.min(...spans.map(({ start }) => start)) : 0;
  const last = Math.max(CONTEXT_LENGTH, ...spans.map(({ end }) => end));
  const start = Math.max(0, first - CONTEXT_LENGTH);
  const end = Math.min(last + CONTEXT_LENGTH, start + LONGEST_PASSAGE);
  let passage = text.slice(start, end);
  if (start > 0) passage = `…${passage.replace(/^\S{0,40}\s/, '')}`;
  if (end < text.length) passage = `${passage.replace(/\s\S{0,40}$/, '')}…`;
  return passage.replace(/\s*\n\s*/g, ' · ').toWellFormed();
}

export function postContent(signal: Signal, passage: string): PostContent {
  const evidence = evidenceOf([
    ['Passage', passage],
    ['Author', signal.author],
    ['Thread', signal.thread?.title],
    ['Channel', signal.channel?.title],
    [signal.undated ? 'First seen' : 'Posted', signal.timestamp, 'time'],
  ]);
  return { evidence, signal_id: signal.id, tlp: signal.tlp, published_at: signal.timestamp };
}

export function entitiesOf({ catalog }: Signal): number[] {
  const entries = [...catalog.threatactor, ...catalog.malwarekit, ...catalog.vulnerability];
  return [...entries.map(({ id }) => id), catalog.source_id].filter((id) => id !== null);
}
