import { hash } from 'node:crypto';
import { expect, test } from 'vitest';
import { readFile } from '#portal/formats/formats.ts';

const ANN = 'ann@larkfield.example';
const SECRET = 'Tr0ub4dor';

function read(content: unknown, formats?: string[]) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  return readFile(Buffer.from(text), 'file', formats, { ownDomains: ['larkfield.example'] });
}

function chat(text: unknown) {
  const message = { id: 1, type: 'message', date_unixtime: '1785542400', text };
  return { name: 'Logs', type: 'public_channel', id: 1, messages: [message] };
}

function feed(html: string) {
  const item = `<item><guid>1</guid><description><![CDATA[${html}]]></description></item>`;
  return `<rss version="2.0"><channel><title>Logs</title>${item}</channel></rss>`;
}

function line(text: string) {
  return { title: 'Post', timestamp: '2026-08-01T00:00:00Z', text };
}

test.each<[string, unknown, string[]?]>([
  ['a chat post', chat(`fresh ${ANN}:${SECRET} today`)],
  ['a chat post, with a site', chat(`fresh https://shop.example/in:${ANN}:${SECRET}`)],
  ['a chat post, with a user name', chat(`fresh https://shop.example:8443/in:ann:${SECRET}`)],
  ['a chat post in pieces', chat(['fresh ', { type: 'email', text: ANN }, `:${SECRET}`])],
  ['a labelled piece', chat(['fresh Password: ', { type: 'code', text: SECRET }])],
  ['a news item', feed(`fresh <a href="mailto:${ANN}">${ANN}</a>:${SECRET}`)],
  ['a forum post', feed(`fresh ${ANN}:${SECRET}`), ['forum feed']],
  ['a forum post with a bold label', feed(`fresh <b>Password:</b> ${SECRET}`), ['forum feed']],
  ['a dump in a forum post', feed(`fresh ${`${ANN}:${SECRET} `.repeat(501)}`), ['forum feed']],
  ['a signal line', line(`fresh ${ANN}:${SECRET}`)],
  ['a table of hosts', `url,note,db password\nhttps://fresh.example/,panel,${SECRET}\n`],
])('a password in %s is not kept, and the rest is', (_name, content, formats) => {
  const { signals } = read(content, formats);
  expect(JSON.stringify(signals.map(({ fields }) => fields))).toContain('fresh');
  expect(JSON.stringify(signals)).not.toContain(SECRET);
});

test('a password of digits is not taken for a port', () => {
  expect(read(line(`${ANN}:12345`)).signals[0].fields.text).toBe(`${ANN}:********`);
});

test.each([
  'git@code.example:team/tool.git',
  'https://bank.example@bad.example:8443/in',
  'https://social.example/feed/urn:li:activity:7',
  'https://archive.example/2026-08-01T10:00:00/https://bad.example/',
  `Write to ${ANN}: she knows.`,
])('%s is no login', (text) => {
  expect(read(line(text)).signals[0].fields.text).toBe(text);
});

test.each([
  `domain,email,compromised_password\nshop.example,${ANN},${SECRET}`,
  `user_email,user_password,ip\n${ANN},${SECRET},192.0.2.1`,
  `url,login,credential\nhttps://shop.example/,${ANN},${SECRET}`,
  `Benutzername;Passwort;URL\n${ANN};${SECRET};https://shop.example/`,
  `email,has_password,old_password,new password\n${ANN},yes,earlier,${SECRET}`,
])('%j is a table of logins', (table) => {
  expect(read(table).signals.map(({ fields }) => fields.credential)).toMatchObject([
    { username: ANN, hash: hash('sha256', SECRET, 'hex') },
  ]);
});

const UUID = '5f0c7f3e-1111-4222-8333-444455556666';

function mispEvent(objectName: string) {
  const password = { type: 'text', object_relation: 'password', value: SECRET, value1: SECRET };
  const Attribute = [{ type: 'text', object_relation: 'username', value: ANN }, password];
  return { Event: { uuid: UUID, info: 'Leak', Object: [{ name: objectName, Attribute }] } };
}

test("a report keeps an account and a sample's password, but not the account's", () => {
  const account = { type: 'user-account', id: `user-account--${UUID}`, account_login: ANN };
  const report = { type: 'report', id: `report--${UUID}`, name: 'Leak', object_refs: [account.id] };
  const bundle = { type: 'bundle', objects: [{ ...account, credential: SECRET }, report] };
  for (const file of [mispEvent('credential'), bundle]) {
    const stored = JSON.stringify(read(file).entries);
    expect(stored).toContain(ANN);
    expect(stored).not.toContain(SECRET);
  }
  expect(JSON.stringify(read(mispEvent('malware-config')).entries)).toContain(SECRET);
});
