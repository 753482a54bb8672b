import { hash } from 'node:crypto';
import { simpleParser } from 'mailparser';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '#shared/limits.ts';
import { ASKED, creditsOf, move, postForm } from '../support/requests.ts';
import { raiseAlert, statusOf, takeDown } from '../support/requests.ts';
import { freshPortal, type TestPortal } from '../support/test-portal.ts';

const WAITING = 'Pending (waiting for provider)';

describe('sending', () => {
  test("the spec's form stores the request, its links and its files", async () => {
    const portal = await freshPortal();
    const alert = await raiseAlert(portal);
    const json = { ...ASKED, due_at: '2031-02-03', incidents: [{ id: alert.id }], clients: [1] };
    const bytes = new Uint8Array([0, 255, 13, 10]);
    const { status, body } = await postForm(portal, 'issue/rfis/', json, [
      new File([bytes], '../снимок.html', { type: 'text/html' }),
    ]);
    expect(status).toBe(201);
    expect(body).toMatchObject({
      ...ASKED,
      status: 'New',
      subject: 'intelligence',
      due_at: '2031-02-03T00:00:00.000Z',
      incidents: [{ id: alert.id }],
      attachments: [{ name: 'снимок.html', size: 4, sha256: hash('sha256', bytes, 'hex') }],
    });
    expect(await statusOf(portal, alert)).toBe('new');

    const file = await portal.fetch(`issue/attachments/${body.attachments[0].id}`);
    expect(file.headers.get('Content-Type')).toBe('application/octet-stream');
    expect(file.headers.get('Content-Disposition')).toMatch(/^attachment;/);
    expect(new Uint8Array(await file.arrayBuffer())).toEqual(bytes);
  });

  test('the JSON part may be a file, and is then no attachment', async () => {
    const portal = await freshPortal();
    const { body } = await postForm(portal, 'issue/support', new Blob([JSON.stringify(ASKED)]), []);
    expect(body).toMatchObject({ ...ASKED, subject: 'support', attachments: [] });
  });

  test('related ids are read however a script names them', async () => {
    const portal = await freshPortal();
    const { id } = await raiseAlert(portal);
    for (const naming of [
      { incidents: [id] },
      { incidents: { id } },
      { ticket_id: String(id) },
      { incident_ids: [id, id] },
      { incidentId: id },
      { relationship_ids: [id] },
      { relationships: { incidents: [{ id }], raw_intel: [] } },
    ]) {
      expect((await takeDown(portal, naming)).incidents).toMatchObject([{ id }]);
    }
    expect((await takeDown(portal, { ticket_id: '' })).incidents).toEqual([]);
  });

  test.each([
    [{ description: ' a ' }, 400, 'Description should have at least 3 characters'],
    [{ due_at: 'soon' }, 400, 'due_at: It is not a date'],
    [{ incident_ids: ['abc'] }, 400, 'incident_ids'],
    [{ ticket_id: 987_654 }, 404, 'There is no alert or report 987654.'],
    [{ abuse_email: 'a@host.example\r\nBcc: b@host.example' }, 400, 'not an e-mail address'],
  ])('%j is refused, and nothing is stored', async (fields, status, message) => {
    const portal = await freshPortal();
    const reply = await portal.send('POST', 'issue/takedowns', { ...ASKED, ...fields });
    expect(reply.status).toBe(status);
    expect(reply.body.message).toContain(message);
    expect(await portal.total('issue/takedowns')).toBe(0);
  });

  test('a target is refanged, names the takedown, and can be searched for', async () => {
    const portal = await freshPortal();
    const takedown = await takeDown(portal, { target: 'hxxps://203.0.113[.]9/in' });
    expect(takedown.target).toBe('https://203.0.113.9/in');
    expect(Date.parse(takedown.due_at)).toBeGreaterThan(Date.parse(takedown.created_at));
    expect(await portal.names('issue/takedowns', 'hxxps://203.0.113[.]9/in')).toEqual([
      'Take down https://203.0.113.9/in',
    ]);
  });

  test('a repeat with the same key is stored and charged once', async () => {
    const portal = await freshPortal();
    await portal.call('POST', 'admin/credits', { amount: 3 });
    const send = (text: string) =>
      postForm(portal, 'issue/rfis', ASKED, [new File([text], 'a.txt')], {
        'Idempotency-Key': 'one',
      });
    expect(await send('same')).toEqual(await send('same'));
    expect((await send('other')).status).toBe(409);
    expect(await portal.total('issue/rfis')).toBe(1);
    expect(await creditsOf(portal)).toBe(2);
  });
});

describe('attachments', () => {
  const small = (count: number) => Array.from({ length: count }, () => new File(['x'], 'a.png'));

  test.each([
    [small(11), 400, 'at most 10 attachments'],
    [[new File([new Uint8Array(LIMITS.attachmentBytes + 1)], 'big.har')], 413, 'limit of 25 MB'],
    [[new File(['MZ'], 'invoice.pdf.EXE. ')], 400, 'Extension not allowed'],
  ])('a refusal names its cause (%#)', async (files, status, message) => {
    const portal = await freshPortal();
    const reply = await postForm(portal, 'issue/support', ASKED, files);
    expect(reply.status).toBe(status);
    expect(reply.body.message).toContain(message);
    expect(await portal.total('issue/support')).toBe(0);
  });

  test('evidence can be added later, up to the limit in all', async () => {
    const portal = await freshPortal();
    const { body } = await postForm(portal, 'issue/takedowns', ASKED, small(9));
    const route = `issue/takedowns/${body.id}/attachments`;
    expect((await postForm(portal, route, null, small(2))).status).toBe(400);
    const added = await postForm(portal, route, null, small(1));
    expect(added.body.attachments).toHaveLength(10);
    expect(added.body.activities.at(-1)).toMatchObject({ type: 'attached', detail: 'a.png' });
  });
});

describe('statuses', () => {
  test('a takedown holds its alert at pending until the alert is resolved', async () => {
    const portal = await freshPortal();
    const alert = await raiseAlert(portal);
    const takedown = await takeDown(portal, { incidents: [alert.id] });
    expect(await statusOf(portal, alert)).toBe('pending');
    await move(portal, takedown, 'in_progress', 'pending', 'RESOLVED');
    expect(await statusOf(portal, alert)).toBe('pending');
    await portal.call('PATCH', `issue/incidents/${alert.id}`, { status: 'resolved' });
    await move(portal, takedown, 'In Progress');
    expect(await statusOf(portal, alert)).toBe('resolved');

    const { activities } = await portal.get(`issue/takedowns/${takedown.id}`);
    const details = [null, 'In Progress', WAITING, 'Resolved', 'In Progress'];
    expect(activities.map(({ detail }) => detail)).toEqual(details);
  });

  test('an alert is freed when its last takedown is rejected or cancelled', async () => {
    const portal = await freshPortal();
    const alert = await raiseAlert(portal);
    await portal.call('PATCH', `issue/incidents/${alert.id}`, { status: 'acknowledged' });
    const first = await takeDown(portal, { ticket_id: alert.id });
    const second = await takeDown(portal, { ticket_id: alert.id });
    await move(portal, first, 'In Progress', 'Rejected');
    expect(await statusOf(portal, alert)).toBe('pending');
    await move(portal, second, 'Closed');
    expect(await statusOf(portal, alert)).toBe('acknowledged');
  });

  test.each([
    [{ name: 'Request takedown' }, 'pending'],
    [{ name: 'Takedown of login.bad.example' }, 'pending'],
    [{ subject: 'request-takedown' }, 'pending'],
    [{ name: 'What followed the LockBit takedown?' }, 'new'],
    [{ name: 'Takedown statistics', subject: 'other' }, 'new'],
  ])('an RFI sent as %j leaves its alert %s', async (fields, status) => {
    const portal = await freshPortal();
    const alert = await raiseAlert(portal);
    const request = { ...ASKED, ...fields, incidents: [alert.id] };
    const rfi = await portal.call('POST', 'issue/rfis', request);
    expect(await portal.only('issue/incidents', '', 'rfis')).toMatchObject({
      status,
      rfis: [{ id: rfi.id }],
    });
    await move(portal, rfi, 'Rejected');
    expect(await statusOf(portal, alert)).toBe('new');
  });

  test('an RFI for a takedown is handed over while open, and closing it does not cancel it', async () => {
    const portal = await freshPortal();
    const alert = await raiseAlert(portal);
    const request = { ...ASKED, name: 'Request takedown', incidents: [alert.id] };
    const rfi = await portal.call('POST', 'issue/rfis', request);
    await portal.call('POST', 'issue/rfis', ASKED);
    const shift = await portal.get('hand-over?from=2020-01-01T00:00:00Z&to=2999-01-01T00:00:00Z');
    expect(shift.takedowns.data).toMatchObject([{ id: rfi.id }]);
    expect(shift.time_to_acknowledge.count).toBe(1);

    await move(portal, rfi, 'Approved for Production', 'In Progress', 'Resolved', 'Closed');
    expect(await statusOf(portal, alert)).toBe('pending');
  });

  test('a request goes from new to closed, and a refusal names the allowed moves', async () => {
    const portal = await freshPortal();
    const rfi = await portal.call('POST', 'issue/rfis', ASKED);
    const route = `issue/rfis/${rfi.id}`;
    expect(await portal.send('PATCH', route, { status: 'Resolved', comment: 'x' })).toMatchObject({
      status: 409,
      body: {
        message:
          'A request that is New cannot move to Resolved. It can move to Approved for Production or Rejected.',
      },
    });
    expect((await portal.get(route)).version).toBe(rfi.version);
    await move(portal, rfi, 'approved for production', 'In Progress', 'Feedback', 'In Progress');
    await move(portal, rfi, 'Resolved', 'Closed');
    expect((await portal.send('PATCH', route, { status: 'Rejected' })).status).toBe(409);
    expect((await portal.send('PATCH', route, { status: 'Done' })).status).toBe(400);
  });

  test('edits are in the history, and a stale or empty one changes nothing', async () => {
    const portal = await freshPortal();
    const { id, version } = await takeDown(portal, { provider: 'Hostco' });
    const route = `issue/takedowns/${id}`;
    const change = { provider: '', provider_reference: 'AB-1', comment: 'Sent today' };
    const edited = await portal.call('PATCH', route, change);
    expect(edited).toMatchObject({ provider: null, provider_reference: 'AB-1' });
    expect(edited.activities.slice(1).map(({ detail }) => detail)).toEqual([
      'Provider: cleared',
      "Provider's reference: AB-1",
      'Sent today',
    ]);
    const stale = { 'If-Match': String(version) };
    expect((await portal.send('PATCH', route, { status: 'Closed' }, stale)).status).toBe(412);
    const same = await portal.call('PATCH', route, { status: 'New', provider_reference: 'AB-1' });
    expect(same.version).toBe(edited.version);
  });
});

describe('e-mail drafts', () => {
  async function mailOf(portal: TestPortal, { collection, id }) {
    const response = await portal.fetch(`issue/${collection}/${id}/email`);
    return simpleParser(Buffer.from(await response.arrayBuffer()));
  }

  test('the abuse e-mail is unsent, defanged, and carries the evidence unchanged', async () => {
    const portal = await freshPortal();
    const evidence = 'From: a\nSubject: утечка\r\n\n';
    const takedown = {
      description: 'It posts to https://drop.bad.example/x',
      target: 'https://signin.bad.example/reset',
      abuse_email: 'abuse[at]host[.]example',
      provider_reference: 'AB-1\r\nBcc: spy@bad.example',
    };
    const { body } = await postForm(portal, 'issue/takedowns', takedown, [
      new File([evidence], '偽サイト.eml'),
    ]);
    const mail = await mailOf(portal, body);
    expect(mail.headers.get('x-unsent')).toBe('1');
    expect(mail.to).toMatchObject({ text: 'abuse@host.example' });
    expect(mail.bcc).toBeUndefined();
    expect(mail.subject).toContain('hxxps://signin.bad[.]example/reset');
    expect(mail.text).toContain(`SHA-256 ${hash('sha256', evidence, 'hex')}`);
    expect(mail.text).not.toContain('https://');
    expect(mail.attachments.map((file) => [file.filename, file.content.toString()])).toEqual([
      ['偽サイト.eml', evidence],
    ]);
  });

  test('every line of a draft ends in CRLF, and the organisation signs it', async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { names: ['Northwind'] });
    const { id } = await takeDown(portal, { description: 'One line\nand another' });
    const message = await (await portal.fetch(`issue/takedowns/${id}/email`)).text();
    expect(message).not.toMatch(/(?<!\r)\n/);
    expect(message).toMatch(/\r\n\r\nNorthwind\r\n$/);
  });

  test('any other request is a letter under its own name', async () => {
    const portal = await freshPortal();
    const mail = await mailOf(portal, await portal.call('POST', 'issue/rfis', ASKED));
    expect(mail.subject).toBe(ASKED.name);
    expect(mail.text).toContain(ASKED.description);
  });
});
