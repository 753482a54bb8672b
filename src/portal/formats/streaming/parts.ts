import { isUtf8 } from 'node:buffer';
import { TextDecoder } from 'node:util';
import { LIMITS, MEGABYTE } from '#shared/limits.ts';
import type { Part } from '../format.ts';
import { decodeText, utf16Of } from '../reading/encoding.ts';
import { unzipped, type Content, type Piece } from './content.ts';

const PART = { lines: 20_000, characters: 8 * MEGABYTE };
const [LINE_FEED, CARRIAGE_RETURN] = [0x0a, 0x0d];

export interface FilePart extends Part {
  lineCount: number;
  /** The numbers of the lines that are over the limit. They are blank in the text. */
  tooLong: number[];
  /** How much of the file as it was sent has been used up. */
  used: number;
}

/** Whole lines, each with its line end, except for the last of the file. */
interface Block {
  text: string;
  lineEnd: string;
  /** Its first line is over the limit, and is left blank. */
  startsTooLong: boolean;
  used: number;
}

/** Cuts a file into parts. With a `most`, it ends once that many bytes have been unzipped. */
export async function* partsOf(content: Content, most = Infinity): AsyncGenerator<FilePart> {
  let part = emptyPart(1);
  for await (const block of blocksOf(utf8Pieces(content, most))) {
    const { text, lineEnd, startsTooLong, used } = block;
    if (startsTooLong) part.tooLong.push(part.firstLine + part.lineCount);
    for (let start = 0; start < text.length;) {
      const { end, count } = nextLines(block, start, PART.lines - part.lineCount);
      part.text += text.slice(start, end);
      part.lineCount += count;
      start = end;
      const isFull = part.lineCount === PART.lines || part.text.length >= PART.characters;
      if (!isFull || text[end - 1] !== lineEnd) continue;
      yield { ...part, used };
      part = emptyPart(part.firstLine + part.lineCount);
    }
  }
  yield { ...part, isLast: true, used: content.size };
}

function emptyPart(firstLine: number): FilePart {
  return { text: '', firstLine, isLast: false, lineCount: 0, tooLong: [], used: 0 };
}

function nextLines(
  { text, lineEnd }: Block,
  start: number,
  most: number,
): { end: number; count: number } {
  let end = start;
  let count = 0;
  while (count < most && end < text.length) {
    const found = text.indexOf(lineEnd, end);
    end = found < 0 ? text.length : found + 1;
    count++;
  }
  return { end, count };
}

async function* blocksOf(pieces: AsyncIterable<Piece>): AsyncGenerator<Block> {
  const open = new OpenLine();
  let endByte: number | undefined;
  const blockOf = (rest: Buffer, used: number): Block => {
    const { bytes, isTooLong } = open.close();
    const lineEnd = String.fromCharCode(endByte ?? LINE_FEED);
    const text = decodeLines(bytes, lineEnd) + decodeLines(rest, lineEnd);
    return { text, lineEnd, startsTooLong: isTooLong, used };
  };
  for await (const { bytes, used } of pieces) {
    endByte ??= lineEndIn(bytes);
    const first = endByte === undefined ? -1 : bytes.indexOf(endByte);
    open.add(first < 0 ? bytes : bytes.subarray(0, first));
    if (endByte === undefined || first < 0) continue;
    const after = bytes.lastIndexOf(endByte) + 1;
    yield blockOf(bytes.subarray(first, after), used);
    open.add(bytes.subarray(after));
  }
  yield blockOf(Buffer.alloc(0), 0);
}

/** A carriage return at the very end may yet be followed by a line feed. */
function lineEndIn(bytes: Buffer): number | undefined {
  if (bytes.includes(LINE_FEED)) return LINE_FEED;
  return bytes.subarray(0, -1).includes(CARRIAGE_RETURN) ? CARRIAGE_RETURN : undefined;
}

/** A line whose end has not come yet. Past the limit, no more of it is kept. */
class OpenLine {
  #pieces: Buffer[] = [];
  #size = 0;

  add(bytes: Buffer): void {
    this.#size += bytes.length;
    if (this.#size > LIMITS.lineBytes) this.#pieces = [];
    else this.#pieces.push(bytes);
  }

  close(): { bytes: Buffer; isTooLong: boolean } {
    const line = { bytes: Buffer.concat(this.#pieces), isTooLong: this.#size > LIMITS.lineBytes };
    this.#pieces = [];
    this.#size = 0;
    return line;
  }
}

/** Long files are joined from many, so one line in a Windows code page says nothing of the rest. */
function decodeLines(bytes: Buffer, lineEnd: string): string {
  if (isUtf8(bytes)) return bytes.toString().replace(/^\uFEFF/, '');
  const lines = bytes.toString('latin1').split(lineEnd);
  return lines.map((line) => decodeText(Buffer.from(line, 'latin1'))).join(lineEnd);
}

async function* utf8Pieces(content: Content, most: number): AsyncGenerator<Piece> {
  let decoder: TextDecoder | undefined;
  let size = 0;
  for await (const { bytes, used } of unzipped(content)) {
    const wide = size === 0 ? utf16Of(bytes) : undefined;
    if (wide) decoder = new TextDecoder(wide);
    yield { bytes: decoder ? Buffer.from(decoder.decode(bytes, { stream: true })) : bytes, used };
    size += bytes.length;
    if (size > most) return;
  }
}
