// A real `watchfloor serve` refuses a request that is past a limit, by name.
import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:net';
import { json, text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { MEGABYTE } from '#shared/limits.ts';
import { peakMegabytesIn, REPORT_PEAK } from '../support/peak-memory.ts';
import { ServedPortal, type Visitor } from '../support/served-portal.ts';

const MEMORY_CAP_MEGABYTES = 700;
const ANALYST = 'ana@larkfield.example';

const JSON_BODY = { type: 'application/json', start: '{"name":"', megabytes: 16, limit: '16 MB' };
const FORM_BODY = { route: 'issue/support', type: 'multipart/form-data; boundary=b' };
const partHead = (names: string) => `--b\r\nContent-Disposition: form-data; ${names}\r\n\r\n`;
const FILE_HEAD = partHead('name="files"; filename="a.har"');
const UNENDED_BODIES = [
  { ...JSON_BODY, route: 'lookup' },
  { ...JSON_BODY, route: 'issue/support' },
  { ...JSON_BODY, route: 'imports/pieces' },
  { route: 'suppliers/import', type: 'text/csv', start: 'Name\n', megabytes: 256, limit: '256 MB' },
  { ...FORM_BODY, start: partHead('name="request"'), megabytes: 17, limit: '16 MB' },
  { ...FORM_BODY, start: FILE_HEAD, megabytes: 26, limit: '25 MB' },
  { ...FORM_BODY, start: `${FILE_HEAD}x\r\n`.repeat(12), megabytes: 0, limit: '10 attachments' },
];
type UnendedBody = (typeof UNENDED_BODIES)[number];

const many = <Item>(length: number, item: (at: number) => Item) =>
  Array.from({ length }, (_, at) => item(at));
const hosts = (count: number) => many(count, (at) => `h${at}.example`);

async function measuredPortal() {
  const portal = await ServedPortal.start({ env: { NODE_OPTIONS: REPORT_PEAK } });
  onTestFinished(() => portal.close());
  await portal.addUser(ANALYST, 'ROLE_CLIENT_ANALYST', 'Larkfield');
  const peakMegabytes = () => portal.stop().then(() => peakMegabytesIn(portal.log));
  return { user: await portal.signIn(ANALYST), peakMegabytes };
}

async function post(user: Visitor, route: string, body: RequestInit['body']) {
  const response = await user.fetch(`/v0/${route}`, { method: 'POST', body });
  return { status: response.status, body: await response.json() };
}

function formWith(files: File[], description = 'Please') {
  const form = new FormData();
  form.append('request', JSON.stringify({ name: 'Help', description }));
  for (const file of files) form.append('files', file);
  return form;
}

/** The body is sent in chunks and never ended, so a portal must count it and not wait for it. */
async function postUnended(user: Visitor, { route, type, start, megabytes }: UnendedBody) {
  const headers = { cookie: user.cookieHeader, 'content-type': type, connection: 'close' };
  const outgoing = request(`${user.url}/api/v0/${route}`, { method: 'POST', headers });
  const filling = Buffer.alloc(MEGABYTE, 'x');
  for (const chunk of [start, ...many(megabytes, () => filling)]) outgoing.write(chunk);
  const [reply] = await once(outgoing, 'response');
  return json(reply).finally(() => outgoing.destroy());
}

test('a request past a limit is refused by name, under a memory cap', async () => {
  const { user, peakMegabytes } = await measuredPortal();
  const filtered = (filter: string) =>
    user.send('GET', `/v0/signals?filter=${encodeURIComponent(filter)}`);
  const attach = (files: File[]) => post(user, 'issue/support', formWith(files));
  const changes = many(10_001, (id) => ({ id: id + 1, status: 'resolved' }));
  const refusals: [() => ReturnType<Visitor['send']>, string][] = [
    [() => filtered('x'.repeat(8193)), '8 KB'],
    [() => filtered(`${'('.repeat(33)}x${')'.repeat(33)}`), '32 levels'],
    [() => filtered('x '.repeat(1025)), '1,024 terms'],
    [() => user.send('GET', '/v0/signals?length=1001'), '1,000 records'],
    [() => user.send('PATCH', '/v0/issue/incidents/bulk', changes), '10,000 alerts'],
    [() => user.send('POST', '/v0/lookup', { text: hosts(10_001).join(' ') }), '10,000 items'],
    [() => user.send('POST', '/v0/brand/check', { hosts: hosts(100_001) }), '100,000 hosts'],
    [() => post(user, 'lookup', '['.repeat(8 * MEGABYTE).padEnd(16 * MEGABYTE, ']')), '200 levels'],
    [() => post(user, 'issue/support', formWith([], ' '.repeat(16 * MEGABYTE))), '16 MB'],
    [() => attach(many(11, () => new File(['x'], 'a.png'))), '10 attachments'],
    [() => attach([new File([new Uint8Array(25 * MEGABYTE + 1)], 'a.har')]), '25 MB'],
  ];
  for (const [send, limit] of refusals) {
    const { status, body } = await send();
    expect.soft(body.message).toContain(limit);
    expect.soft([400, 413]).toContain(status);
  }
  expect(await peakMegabytes()).toBeLessThan(MEMORY_CAP_MEGABYTES);
});

test.each(UNENDED_BODIES)('$type for $route is refused as it passes $limit', async (body) => {
  const { user, peakMegabytes } = await measuredPortal();
  expect((await postUnended(user, body)).message).toContain(body.limit);
  expect(await peakMegabytes()).toBeLessThan(MEMORY_CAP_MEGABYTES);
});

/** As browsers and Python do, it reads nothing until it has sent everything. */
async function sendThenRead(
  user: Visitor,
  requests: { line: string; head: string; body: string }[],
) {
  const { host, hostname, port } = new URL(user.url);
  const socket = connect(Number(port), hostname).pause();
  const written = requests.map(
    ({ line, head, body }) =>
      `${line} HTTP/1.1\r\nHost: ${host}\r\nCookie: ${user.cookieHeader}\r\n${head}\r\n` +
      `Content-Length: ${body.length}\r\n\r\n${body}`,
  );
  socket.on('error', () => undefined);
  await promisify(socket.write.bind(socket))(written.join(''));
  return text(socket);
}

test('a refusal reaches a program that sends its whole body first', async () => {
  const { user } = await measuredPortal();
  const filling = 'x'.repeat(100 * MEGABYTE);
  const form = {
    line: 'POST /api/v0/issue/support',
    head: `Content-Type: ${FORM_BODY.type}`,
    body: `${FILE_HEAD}${filling}\r\n--b--\r\n`,
  };
  const lookUp = { line: 'POST /api/v0/lookup', head: 'Accept: */*', body: filling };
  const last = { ...form, head: `${form.head}\r\nConnection: close` };
  const replies = await sendThenRead(user, [form, lookUp, last]);
  expect(replies.match(/limit of \d+ MB/g)).toEqual(
    [25, 16, 25].map((megabytes) => `limit of ${megabytes} MB`),
  );
});
