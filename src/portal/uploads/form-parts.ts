// Node's `formData()` holds a whole form in memory, and Busboy drops a malformed part in silence.
// So the form is cut into parts here, and Node is given each part's headers to read.
import { MIMEType } from 'node:util';
import { ApiError } from '#shared/api-error.ts';
import { joinBytes } from '#shared/join-bytes.ts';
import { LIMITS } from '#shared/limits.ts';
import { countOf } from '#shared/words.ts';
import { MarkedBytes } from './marked-bytes.ts';

const LINE_END = '\r\n';
const BLANK_LINE = '\r\n\r\n';
const DASHES = '--';
const LONGEST_HEADERS = 64 * 1024;
/** Stands in for a part's content. It is in no boundary, and as base64 it decodes to nothing. */
const PROBE = '!';

export interface FormFile {
  name: string;
  pieces: AsyncIterable<Uint8Array>;
}

export interface FormPart {
  field: string;
  /** Undefined for a part that is not a file. */
  name: string | undefined;
  pieces: AsyncIterable<Uint8Array>;
}

interface Head extends Omit<FormPart, 'pieces'> {
  isInBase64: boolean;
}

export async function* formFiles(request: Request): AsyncGenerator<FormFile> {
  for await (const { name, pieces } of formParts(request)) {
    if (name !== undefined) yield { name, pieces };
  }
}

/** A multipart form's parts as they arrive. One that is left unread is passed over. */
export async function* formParts({ headers, body }: Request): AsyncGenerator<FormPart> {
  const boundary = boundaryIn(headers);
  if (!boundary || !body) throw new Error('The form has no boundary, or no body');
  const bytes = new MarkedBytes(body.values());
  await passOver(bytes.until(DASHES + boundary));
  let fields = 0;
  while (await bytes.skip(LINE_END)) {
    const head = await joinBytes(bytes.until(BLANK_LINE), checkHeadSize);
    const { field, name, isInBase64 } = await readHead(head, boundary);
    if (!name) checkFieldCount(++fields);
    const content = withoutLineEnd(bytes.until(DASHES + boundary));
    yield { field, name, pieces: isInBase64 ? fromBase64(content) : content };
    await passOver(content);
  }
  if (!(await bytes.skip(DASHES))) throw new Error('A part holds the boundary');
}

/** Of two types, the later is the one that a library added to its caller's. */
function boundaryIn(headers: Headers): string | null {
  const types = (headers.get('Content-Type') ?? '').split(/,\s*(?=multipart\/)/i);
  return new MIMEType(types.at(-1) ?? '').params.get('boundary');
}

function checkHeadSize(size: number): void {
  if (size > LONGEST_HEADERS) throw new Error("A part's headers do not end");
}

function checkFieldCount(count: number): void {
  if (count <= LIMITS.formFields) return;
  const limit = countOf(LIMITS.formFields, 'field');
  throw new ApiError('TooLarge', `The form is over the limit of ${limit}.`);
}

async function readHead(head: Uint8Array, boundary: string): Promise<Head> {
  const type = new MIMEType('multipart/form-data');
  type.params.set('boundary', boundary);
  const form = Buffer.concat([
    Buffer.from(DASHES + boundary + LINE_END),
    head,
    Buffer.from(BLANK_LINE + PROBE + LINE_END + DASHES + boundary + DASHES),
  ]);
  const headers = { 'Content-Type': type.toString() };
  const [entry, ...others] = await new Response(form, { headers }).formData();
  if (!entry || others.length > 0) throw new Error("A part's headers run into the next part");
  const [field, value] = entry;
  const content = value instanceof File ? await value.text() : value;
  if (content !== PROBE && content !== '') throw new Error("A part's headers end too early");
  return { field, name: value instanceof File ? value.name : undefined, isInBase64: !content };
}

/** The line end before a boundary belongs to the boundary. Only an empty part may go without. */
async function* withoutLineEnd(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let ending: Buffer = Buffer.alloc(0);
  for await (const piece of pieces) {
    const joined = Buffer.concat([ending, piece]);
    ending = joined.subarray(-LINE_END.length);
    yield joined.subarray(0, -LINE_END.length);
  }
  if (ending.length > 0 && ending.toString() !== LINE_END) {
    throw new Error('A boundary does not start its line');
  }
}

async function* fromBase64(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let rest = '';
  for await (const piece of pieces) {
    // A file that was encoded piece by piece has padding in its middle.
    const runs = (rest + piece.toString('latin1').replace(/[^\w+/=-]/g, '')).split(/=+/);
    const last = runs.pop() ?? '';
    const whole = last.length - (last.length % 4);
    rest = last.slice(whole);
    yield Buffer.concat([...runs, last.slice(0, whole)].map((run) => Buffer.from(run, 'base64')));
  }
  yield Buffer.from(rest, 'base64');
}

async function passOver(pieces: AsyncIterator<Buffer>): Promise<void> {
  while (!(await pieces.next()).done);
}
