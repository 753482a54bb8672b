import { expect, test } from 'vitest';
import { readSubmission } from '#portal/http/submission.ts';
import { attachmentName } from '#shared/attachment-rules.ts';

const part = (names: string, content: string) =>
  `--b\r\nContent-Disposition: form-data; ${names}\r\n\r\n${content}\r\n`;
const JSON_PART = part('name="request"', '{"name":"Помощь"}');
const END = '--b--\r\n';

function submit(body: string | FormData) {
  const headers =
    typeof body === 'string' ? { 'Content-Type': 'multipart/form-data; boundary=b' } : {};
  return readSubmission(new Request('http://portal.example', { method: 'POST', headers, body }));
}

test("a script's form is read, with its JSON under any name and a file in base64", async () => {
  const { json, uploads } = await submit(
    part('name="remark"', 'Not JSON') +
      part('name="data"', ' {"name":"Помощь"}') +
      part('name="files"; filename=""', '') +
      part('name="files"; filename="empty.txt"', '') +
      part('name="files"; filename="a.txt"\r\nContent-Transfer-Encoding: base64', btoa('proof')) +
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
  ['ends in a file', JSON_PART + part('name="files"; filename="a.txt"', 'pro'), 'not a complete'],
  ['ends in its JSON', JSON_PART, 'not a complete'],
  ['is empty', '', 'not a complete'],
  ['has no JSON', part('name="remark"', 'Hello') + END, 'needs a part named "request"'],
])('a form that %s is refused', async (_, body, message) => {
  await expect(submit(body)).rejects.toThrow(message);
});
