// Node's `formData()` holds a whole form in memory, and Busboy drops a malformed part in silence.
// So the form is cut into parts here, and Node is given each part's headers to read.
import { MIMEType } from 'node:util';
import { joinBytes } from '#shared/join-bytes.ts';
import { MarkedBytes } from './marked-bytes.ts';

const LINE_END = '\r\n';
const BLANK_LINE = '\r\n\r\n';
const DASHES = '--';
const LONGEST_HEADERS = 64 * 1024;
const IN_BASE64 = /^content-transfer-encoding:\s*base64\s*$/im;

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

export async function* formFiles(request: Request): AsyncGenerator<FormFile> {
  for await (const { name, pieces } of formParts(request)) {
    if (name !== undefined) yield { name, pieces };
  }
}

/** A multipart form's parts as they arrive. One that is left unread is passed over. */
export async function* formParts({ headers, body }: Request): AsyncGenerator<FormPart> {
  const boundary = new MIMEType(headers.get('Content-Type') ?? '').params.get('boundary');
  if (!boundary || !body) throw new Error('The form has no boundary, or no body');
  const bytes = new MarkedBytes(body.values());
  await passOver(bytes.until(DASHES + boundary));
  while (await bytes.skip(LINE_END)) {
    const head = Buffer.from(await joinBytes(bytes.until(BLANK_LINE), checkHeadSize));
    const content = contentOf(bytes, boundary);
    const pieces = IN_BASE64.test(head.toString()) ? fromBase64(content) : content;
    yield { ...(await namesIn(head, boundary)), pieces };
    await passOver(content);
  }
  if (!(await bytes.skip(DASHES))) throw new Error('A part holds the boundary');
}

function checkHeadSize(size: number): void {
  if (size > LONGEST_HEADERS) throw new Error("A part's headers do not end");
}

async function namesIn(head: Buffer, boundary: string): Promise<Omit<FormPart, 'pieces'>> {
  const emptyPart = Buffer.concat([
    Buffer.from(DASHES + boundary + LINE_END),
    head,
    Buffer.from(BLANK_LINE + LINE_END + DASHES + boundary + DASHES),
  ]);
  const type = new MIMEType('multipart/form-data');
  type.params.set('boundary', boundary);
  const [entry] = await new Response(emptyPart, {
    headers: { 'Content-Type': type.toString() },
  }).formData();
  if (!entry) throw new Error('A part has no name');
  const [field, value] = entry;
  return { field, name: value instanceof File ? value.name : undefined };
}

async function* contentOf(bytes: MarkedBytes, boundary: string): AsyncGenerator<Buffer> {
  const isEmpty = await bytes.skip(DASHES + boundary);
  if (!isEmpty) yield* bytes.until(LINE_END + DASHES + boundary);
}

async function* fromBase64(pieces: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let letters = '';
  for await (const piece of pieces) {
    letters += piece.toString('latin1').replace(/[^\w+/-]/g, '');
    const whole = letters.length - (letters.length % 4);
    yield Buffer.from(letters.slice(0, whole), 'base64');
    letters = letters.slice(whole);
  }
  yield Buffer.from(letters, 'base64');
}

async function passOver(pieces: AsyncIterator<Buffer>): Promise<void> {
  while (!(await pieces.next()).done);
}
