import { parse } from 'csv-parse/sync';
import { simpleParser } from 'mailparser';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { COLLECTIONS } from '#portal/collections/collections.ts';
import { writeSpreadsheet } from '#portal/export/spreadsheet.ts';
import type { FileReport } from '#shared/api/tasks.ts';
import { noticeOf } from '../../src/main/notifications/alert-notice.ts';
import { pageLayout } from '../../src/main/pdf/page-layout.ts';
import { HOSTILE_FILES, HOSTILE_PROFILE, MARKUP, PAYLOAD } from '../support/hostile-files.ts';
import { TestPortal } from '../support/test-portal.ts';

/** The first holds only hashes. The second is read as any feed is, and only by its collector. */
const WITH_NO_FILE = ['MISP feed cache', 'forum feed'];

let portal: TestPortal;
let reports: FileReport[];
beforeAll(async () => {
  portal = await TestPortal.open();
  await portal.call('PUT', 'profile', HOSTILE_PROFILE);
  reports = await portal.upload(HOSTILE_FILES.map(({ name, text }) => new File([text], name)));
});
afterAll(() => portal.close());

test('there is a hostile file in every format, and each is imported', () => {
  const modules = import.meta.glob('../../src/portal/formats/**/*.ts', { eager: true });
  const formats = Object.values(modules)
    .flatMap((module) => Object.values(module))
    .filter((value) => typeof value?.read === 'function')
    .map(({ name }) => name);
  expect(reports.flatMap(({ error }) => error ?? [])).toEqual([]);
  const read = new Set([...reports.map(({ format }) => format), ...WITH_NO_FILE]);
  expect(read).toEqual(new Set(formats));
  const empty = reports.filter(({ added, updated }) => added + updated === 0);
  expect(empty.map(({ format }) => format)).toEqual(['MISP feed manifest']);
});

test('no cell of any spreadsheet is a formula, whichever separator its reader expects', async () => {
  const hostile = [];
  for (const { name, path } of Object.values(COLLECTIONS)) {
    if ((await portal.total(path)) === 0) continue;
    const { text: csv } = await portal.call('POST', 'exports', { path, format: 'csv', filter: '' });
    if (csv.includes(MARKUP)) hostile.push(name);
    expect(parse(csv, { bom: true }).flat()).not.toContainEqual(expect.stringMatching(/^\s*[=+@]/));
    expect(csv.split(/[;\t\r\n]/)).not.toContainEqual(expect.stringMatching(/^"*=/));
  }
  expect(hostile).toEqual(
    expect.arrayContaining(['signals', 'incidents', 'raw_intel', 'threat_actors', 'identities']),
  );
});

test.each([
  ['a;@SUM(1)', "a;'@SUM(1)"],
  ["a\n- cmd|' /c calc'!A0", "a\n'- cmd|' /c calc'!A0"],
  ['a\t"=1', 'a\t\'"=1'],
  ['Steps:\n- patch (today)\n- reboot; -1', 'Steps:\n- patch (today)\n- reboot; -1'],
])('the cell %j is written as %j', (name, written) => {
  expect(parse(writeSpreadsheet([{ name }]), { bom: true, columns: true })).toMatchObject([
    { name: written },
  ]);
});

test('a notification holds no markup, and no entity that could spell a link', async () => {
  const alerts = await portal.list('issue/incidents');
  const spelt = {
    ...alerts[0],
    tlp: null,
    category: null,
    subcategory: null,
    name: 'AT&T &#104;ttp &lt;',
  };
  const bodies = [spelt, ...alerts].map(
    (alert) => noticeOf({ counts: { high: 1 }, first: [alert] }).body,
  );
  expect(bodies[0]).toBe('AT&T ＆#104;ttp ＆lt;');
  expect(bodies.join()).toContain('‹i class=hostile›');
  expect(bodies.join()).not.toMatch(/[<>]/);
});

test("a PDF's header and footer hold no markup of a title's or a zone's", () => {
  const label = { title: PAYLOAD, zone: PAYLOAD, tlp: 'RED' } as const;
  const { headerTemplate, footerTemplate } = pageLayout(label, { paper: 'a4', isSample: false });
  for (const template of [headerTemplate, footerTemplate]) {
    expect(template).toContain('&#60;i class=hostile&#62;');
    expect(template).not.toMatch(/<(?!\/?(div|span|b)\b)/);
  }
});

test.each([
  ['a line break', 'x\r\nBcc: spy@bad.example\r\n\r\nOur reference: #0'],
  ['an encoded word', `=?UTF-8?B?${btoa('\r\nBcc: spy https://bad.example')}?=`],
  ['markup', `${PAYLOAD} https://bad.example/in`],
])('%s adds no header, line, link or HTML to an e-mail draft', async (_, text) => {
  const fields = { target: text, provider: text, abuse_email: 'abuse@host.example' };
  const { id } = await portal.call('POST', 'issue/takedowns', { description: PAYLOAD, ...fields });
  const draft = await portal.fetch(`issue/takedowns/${id}/email`);
  const mail = await simpleParser(Buffer.from(await draft.arrayBuffer()));

  expect([mail.to.text, mail.bcc, mail.html]).toEqual(['abuse@host.example', undefined, false]);
  expect(mail.subject).not.toMatch(/[\r\n]|https:/);
  expect(mail.text).toContain(PAYLOAD);
  expect(mail.text).not.toMatch(/^(Bcc|Our reference: #0)|https:/m);
});
