import { attack } from './attack.ts';
import { FileError, type Drafts, type Format } from './format.ts';
import { CATALOGUE_FORMATS } from './catalogue-formats.ts';
import { EXCHANGE_FORMATS } from './exchange-formats.ts';
import { INDICATOR_FORMATS } from './indicator-formats.ts';
import { SIGNAL_FORMATS } from './signal-formats.ts';
import { kevCsv, kevJson } from './kev.ts';
import { ransomwareLiveVictims } from './ransomware-live.ts';
import { readDocument, type Document } from './reading/document.ts';

const FORMATS: Format[] = [
  attack,
  ...EXCHANGE_FORMATS,
  kevJson,
  ransomwareLiveVictims,
  kevCsv,
  ...CATALOGUE_FORMATS,
  ...SIGNAL_FORMATS,
  ...INDICATOR_FORMATS,
];

/** Tells a file's format by its content and reads all of it, or throws a `FileError`. */
export function readFile(bytes: Uint8Array, name: string): Drafts & { format: string } {
  const document = readDocument(bytes, name);
  for (const format of FORMATS) {
    const drafts = format.read(document);
    if (drafts) return { ...drafts, format: format.name };
  }
  throw refusal(document);
}

function refusal({ text, json, jsonProblem }: Document): FileError {
  if (jsonProblem) return new FileError(jsonProblem);
  if (Array.isArray(json) && json.length === 0) return new FileError('is an empty list');

  const start = text.slice(0, 4096);
  if (
    /^\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*<(?:!doctype html|html|head|body|h1|title)\b/is.test(
      start,
    )
  ) {
    const [, title] = /<(?:title|h1)[^>]*>([^<]{1,120})</i.exec(start) ?? [];
    const page = title ? `an HTML page ("${title.trim()}")` : 'an HTML page';
    return new FileError(`is ${page}, not data. The download probably failed; fetch it again`);
  }

  const known = FORMATS.map(({ name }) => name).join(', ');
  const kind = json === undefined ? 'text' : 'JSON';
  return new FileError(
    `is ${kind} in an unknown format. Watchfloor reads: ${known}`,
    'UnknownFormat',
  );
}
