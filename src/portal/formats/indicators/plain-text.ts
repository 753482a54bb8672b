import type { Document } from '../reading/document.ts';
import { filledLines, type Line } from '../reading/lines.ts';
import { isListOfLogins } from './logins.ts';

const COMMENT = /^"?(?:#|;|\/\/|sep=.$)/;

/** Broken JSON and HTML error pages hold addresses too, but must keep their own refusals. */
export function isStructured({ text, json, jsonProblem }: Document): boolean {
  return json !== undefined || jsonProblem !== undefined || /^\s*<[!?a-z]/i.test(text);
}

export function isPlainText(document: Document): boolean {
  return !isStructured(document) && !isListOfLogins(document.text);
}

/** The trimmed lines, less the blank ones and a spreadsheet's empty rows. */
export function linesOf(text: string, firstLine = 1): Line[] {
  return filledLines({ text, firstLine }).filter((line) => /[^\s,;"]/.test(line.text));
}

export function isComment({ text }: Line): boolean {
  return COMMENT.test(text);
}

/** A file's name without its folder, its endings, or the " (1)" of a second download. */
export function stemOf(fileName: string): string {
  const name = fileName.split(/[/\\]/).at(-1) ?? fileName;
  return name.replace(/(?: \(\d+\))?(?:\.[a-z]{2,6})?(?:\.gz)?$/i, '') || name;
}
