// A quick look through a file that keeps little of it, so that a bomb is refused before it is read.
import { DOCUMENT_TOO_LARGE, inMegabytes, LIMITS, MEGABYTE } from '#shared/limits.ts';
import { FileError } from '../format.ts';
import { TruncatedGzip } from '../reading/gzip.ts';
import { isZipped, unzipped, type Content } from './content.ts';

/** Up to this size a document is unzipped only once, and no file is a bomb however well it packs. */
const MODEST_BYTES = 64 * MEGABYTE;
const BOMB = `is over the limit of ${LIMITS.gzipRatio} times its own size once unzipped`;
const LINE_LIMIT = `the limit of ${inMegabytes(LIMITS.lineBytes)}`;

/** In bytes: all that is unzipped so far, the line in hand, and the run of blank lines in hand. */
type Lengths = Record<'size' | 'line' | 'blank', number>;

/** All of a file, unzipped, if it is within the limits for one document. */
export async function wholeDocument(content: Content): Promise<Buffer> {
  if (content.size > LIMITS.documentBytes) throw new FileError(DOCUMENT_TOO_LARGE);
  if (!isZipped(content)) return gathered(content, content.size);
  const kept: Buffer[] = [];
  let size = 0;
  for await (const { bytes } of unzipped(content)) {
    size += bytes.length;
    if (size > LIMITS.documentBytes) throw new FileError(`${DOCUMENT_TOO_LARGE} once unzipped`);
    if (size <= MODEST_BYTES) kept.push(bytes);
  }
  if (isBomb(size, content.size)) throw new FileError(BOMB);
  return size <= MODEST_BYTES ? Buffer.concat(kept) : gathered(content, size);
}

/** Holds a file of lines to its limits. One that is cut short is looked through up to the cut. */
export async function surveyLines(content: Content, pause: () => Promise<void>): Promise<void> {
  const lengths: Lengths = { size: 0, line: 0, blank: 0 };
  try {
    for await (const { bytes, used } of unzipped(content)) {
      const endsLine = bytes.includes('\n') || bytes.includes('\r');
      lengths.size += bytes.length;
      lengths.line = endsLine ? 0 : lengths.line + bytes.length;
      lengths.blank = endsLine && isBlank(bytes) ? lengths.blank + bytes.length : 0;
      assertWithinLimits(lengths, used);
      await pause();
    }
  } catch (error) {
    if (!(error instanceof TruncatedGzip)) throw error;
  }
}

function assertWithinLimits({ size, line, blank }: Lengths, used: number): void {
  if (blank > LIMITS.lineBytes) throw new FileError(`has a run of blank lines over ${LINE_LIMIT}`);
  // A long line is only skipped, unless there is no end to it.
  const isEndless = line > LIMITS.documentBytes || (line > LIMITS.lineBytes && isBomb(size, used));
  if (isEndless) throw new FileError(`has a line far over ${LINE_LIMIT} for one line`);
  if (isBomb(size, used)) throw new FileError(BOMB);
  if (size > LIMITS.importBytes) {
    throw new FileError(`is over the limit of ${inMegabytes(LIMITS.importBytes)} once unzipped`);
  }
}

function isBomb(size: number, zippedSize: number): boolean {
  return size > MODEST_BYTES && size > zippedSize * LIMITS.gzipRatio;
}

/** In UTF-16, half of the bytes of a blank line are zeros. */
function isBlank(bytes: Buffer): boolean {
  return !/[!-\xff]/.test(bytes.toString('latin1'));
}

async function gathered(content: Content, size: number): Promise<Buffer> {
  const whole = Buffer.alloc(size);
  let filled = 0;
  for await (const { bytes } of unzipped(content)) filled += bytes.copy(whole, filled);
  return whole;
}
