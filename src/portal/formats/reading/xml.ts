import { LIMITS } from '#shared/limits.ts';
import { FileError } from '../format.ts';

/** What opens a stretch that holds no elements, and what closes it. */
const OPAQUE = [
  ['<!--', '-->'],
  ['<![CDATA[', ']]>'],
  ['<?', '?>'],
  ['<!', '>'],
] as const;

interface Tag {
  name: string;
  kind: 'open' | 'close' | 'empty' | 'entity';
}

/** The name of the first element, in lower case and without its prefix, if the text is XML. */
export function rootName(text: string): string | undefined {
  if (!/^\s*</.test(text)) return undefined;
  for (const { name, kind } of tagsIn(text)) {
    if (kind !== 'entity') return name.replace(/^.*:/, '');
  }
  return undefined;
}

/** Enforces the limits before a parser sees the text. Parsers also accept a cut-off file quietly. */
export function assertWholeXml(text: string, what: string): void {
  const open: string[] = [];
  for (const { name, kind } of tagsIn(text)) {
    if (kind === 'entity') {
      throw new FileError('declares XML entities, which Watchfloor never expands');
    }
    if (kind === 'open' && open.push(name) > LIMITS.documentDepth) {
      throw new FileError(`is nested deeper than the limit of ${LIMITS.documentDepth} levels`);
    }
    // Closing an element also closes any bare <br> that a publisher left in it.
    if (kind === 'close' && open.includes(name)) open.length = open.lastIndexOf(name);
    if (open.length === 0) return;
  }
  throw new FileError(`is truncated: its ${what} ends too early`);
}

function* tagsIn(text: string): Generator<Tag> {
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    if (text.startsWith('<!ENTITY', at)) yield { name: '', kind: 'entity' };
    // A document type is stepped into, since that is where entities are declared.
    if (text.startsWith('<!DOCTYPE', at)) continue;

    const opaque = OPAQUE.find(([opening]) => text.startsWith(opening, at));
    const [, slash, name] = /^<(\/?)([a-z_][\w:.-]*)/i.exec(text.slice(at, at + 100)) ?? [];
    if (!opaque && !name) continue;
    at = text.indexOf(opaque?.[1] ?? '>', at);
    if (at < 0) return;
    const opening = text[at - 1] === '/' ? 'empty' : 'open';
    if (name) yield { name: name.toLowerCase(), kind: slash ? 'close' : opening };
  }
}
