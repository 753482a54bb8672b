import { buffer } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readSubmission } from '#portal/http/submission.ts';
import { formParts } from '#portal/uploads/form-parts.ts';
import { attachmentName } from '#shared/attachment-rules.ts';
import { LIMITS, MEGABYTE } from '#shared/limits.ts';
import { mutatedText } from '../support/mutations.ts';

const part = (names: string, content: string) =>
  `--b\r\nContent-Disposition: form-data; ${names}\r\n\r\n${content}\r\n`;
const JSON_PART = part('name="request"', '{"name":"Помощь"}');
const FILE = 'name="files"; filename="a.txt"';
const IN_BASE64 = `${FILE}\r\nContent-Transfer-Encoding: base64`;
const END = '--b--\r\n';

function requestOf(body: RequestInit['body']) {
  const headers =
    body instanceof FormData ? {} : { 'Content-Type': 'multipart/form-data; boundary=b' };
  return new Request('http://portal.example', { method: 'POST', headers, body, duplex: 'half' });
}

const submit = (body: RequestInit['body']) => readSubmission(requestOf(body));

test("a script's form is read, with its JSON under any name and a file in base64", async () => {
  const { json, uploads } = await submit(
    part('name="remark"', 'Not JSON') +
      part('name="data"', ' {"name":"Помощь"}') +
      part('name="files"; filename=""', '') +
      part('name="files"; filename="empty.txt"', '') +
      part(IN_BASE64, btoa('proof')) +
      END,
  );
  expect(json).toEqual({ name: 'Помощь' });
  expect(uploads.map(({ name, bytes }) => [name, Buffer.from(bytes).toString()])).toEqual([
    ['empty.txt', ''],
    ['a.txt', 'proof'],
  ]);
});

test.each([
  'say "hi".txt',
  'C:\\Evidence\\a.png',
  '100% a;b=c.txt',
  '証拠 😀.txt',
  'two\nlines.txt',
])('the file name %j arrives as a browser sent it', async (name) => {
  const form = new FormData();
  form.append('request', '{}');
  form.append('files', new File(['x'], name));
  expect((await submit(form)).uploads).toMatchObject([{ name: attachmentName(name) }]);
});

test.each([
  ['ends in a file', JSON_PART + part(FILE, 'pro'), 'not a complete'],
  ['ends in its JSON', JSON_PART, 'not a complete'],
  ['is empty', '', 'not a complete'],
  ['has 1,001 fields', JSON_PART.repeat(1001) + END, 'limit of 1,000 fields'],
  ['has no JSON', part('name="remark"', 'Hello') + END, 'needs a part named "request"'],
])('a form that %s is refused', async (_, body, message) => {
  await expect(submit(body)).rejects.toThrow(message);
});

test.each([
  ['is not form data', `--b\r\nContent-Disposition: attachment; ${FILE}\r\n\r\nproof\r\n`],
  ['has no disposition', '--b\r\nContent-Type: text/plain\r\n\r\nproof\r\n'],
  ['has a line feed in its name', part('name="files"; filename="a\nb.txt"', 'proof')],
  ['lacks its last line end', part(FILE, 'one\n').slice(0, -2) + part(FILE, 'two')],
  ['has no blank line', part(FILE, 'one').replace('\r\n\r\n', '\n\n\r\n') + part(FILE, 'two')],
  ['holds the boundary', part(FILE, 'one\r\n--bx two')],
  ['has headers that do not end', part(`${FILE}\r\nX-Long: ${'x'.repeat(MEGABYTE)}`, 'proof')],
])('a part that %s refuses its form, and is not dropped', async (_, bad) => {
  await expect(submit(JSON_PART + bad + END)).rejects.toThrow('not a complete');
});

test('an empty part with no line of its own does not swallow the next', async () => {
  const empty = part('name="remark"', '').slice(0, -2);
  const { uploads } = await submit(JSON_PART + empty + part(FILE, 'proof') + END);
  expect(uploads).toMatchObject([{ name: 'a.txt' }]);
});

test('an encoded file name wins over the plain one', async () => {
  const { uploads } = await submit(
    JSON_PART + part(`${FILE}; filename*=utf-8''%E8%A8%BC.txt`, 'proof') + END,
  );
  expect(uploads).toMatchObject([{ name: '証.txt' }]);
});

test('a file that was put in base64 piece by piece is whole', async () => {
  const pieces = ['hello', ' wor', 'ld'].map((piece) => btoa(piece)).join('\r\n');
  const { uploads } = await submit(JSON_PART + part(IN_BASE64, pieces) + END);
  expect(Buffer.from(uploads[0].bytes).toString()).toBe('hello world');
});

test('a form whose type is given twice is read', async () => {
  const request = requestOf(JSON_PART + END);
  request.headers.set('Content-Type', 'multipart/form-data, multipart/form-data; boundary=b');
  expect((await readSubmission(request)).json).toEqual({ name: 'Помощь' });
});

test('a file in base64 is measured once it is decoded', async () => {
  const formOf = (size: number) =>
    JSON_PART + part(IN_BASE64, Buffer.alloc(size).toString('base64')) + END;
  const { uploads } = await submit(formOf(LIMITS.attachmentBytes));
  expect(uploads[0].bytes.length).toBe(LIMITS.attachmentBytes);
  await expect(submit(formOf(LIMITS.attachmentBytes + 1))).rejects.toThrow('25 MB');
});

test('a form that states no length is refused as it passes the limit for a whole one', async () => {
  const filling = Buffer.alloc(MEGABYTE, 'x');
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(filling) });
  const request = requestOf(endless);
  request.headers.set('Transfer-Encoding', 'chunked');
  await expect(readSubmission(request)).rejects.toThrow('10 attachments of 25 MB each');
});

/** No content has a "b", which Node would take for the boundary. */
const SAMPLE =
  JSON_PART +
  part(FILE, 'one\r\n-two\r\n\r\n--') +
  part('name="none"; filename=""', '') +
  part(IN_BASE64, btoa('a case at rest').replace(/.{6}/g, '$&\r\n')) +
  END;

async function partsOf(form: string, pieceLength: number) {
  const bytes = Buffer.from(form);
  const pieces = Array.from({ length: Math.ceil(bytes.length / pieceLength) }, (_, at) =>
    bytes.subarray(at * pieceLength, (at + 1) * pieceLength),
  );
  const read = [];
  for await (const each of formParts(requestOf(ReadableStream.from(pieces)))) {
    read.push([each.field, each.name, (await buffer(each.pieces)).toString()]);
  }
  return read;
}

test('a form reads as it does in Node, wherever the network cuts it', async () => {
  const expected = await Promise.all(
    [...(await requestOf(SAMPLE).formData())].map(async ([field, value]) =>
      value instanceof File ? [field, value.name, await value.text()] : [field, undefined, value],
    ),
  );
  expect(expected).toHaveLength(4);
  for (let length = 1; length <= SAMPLE.length; length++) {
    expect(await partsOf(SAMPLE, length)).toEqual(expected);
  }
});

test('a mutated form is read or refused alike, however it is cut', async () => {
  const outcome = (form: string, length: number) => partsOf(form, length).catch(() => 'refused');
  const property = fc.asyncProperty(
    mutatedText(SAMPLE),
    fc.integer({ min: 1, max: 40 }),
    async (form, length) => {
      expect(await outcome(form, length)).toEqual(await outcome(form, MEGABYTE));
    },
  );
  await fc.assert(property, { seed: 20_261_226, numRuns: 500 });
});
