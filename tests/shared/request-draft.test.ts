import { expect, test } from 'vitest';
import { newRequestSchema } from '#shared/api/requests.ts';
import { blankDraft, faultsIn, requestFrom, tomorrowIn } from '#shared/request-draft.ts';
import type { RequestDraft } from '#shared/request-draft.ts';

const TOMORROW = '2031-04-01';
const TAKEDOWN = { ...blankDraft({ subject: 'takedown' }, TOMORROW, 'key'), description: 'Bad' };

test('an empty form lacks a subject, a description and a due date', () => {
  expect(faultsIn(blankDraft({}, TOMORROW, 'key'), TOMORROW)).toEqual({
    subject: 'Subject is required',
    description: 'Description should have at least 3 characters',
    due_date: 'Due date is required',
  });
});

test.each<[Partial<RequestDraft>, string[]]>([
  [{}, []],
  [{ ticket_id: ' #12 ', abuse_email: 'abuse[at]host[.]example' }, []],
  [{ description: ' a  ' }, ['description']],
  [{ due_date: '2031-03-31' }, ['due_date']],
  [{ ticket_id: '1e3' }, ['ticket_id']],
  [{ abuse_email: 'abuse' }, ['abuse_email']],
  [{ subject: 'other', otherSubject: ' ', ticket_id: 'x' }, ['otherSubject']],
])('a takedown form with %j has faults in %j', (change, fields) => {
  expect(Object.keys(faultsIn({ ...TAKEDOWN, ...change }, TOMORROW))).toEqual(fields);
});

test("tomorrow is the chosen zone's", () => {
  const now = new Date('2026-03-31T23:30:00Z');
  expect(tomorrowIn('UTC', now)).toBe('2026-04-01');
  expect(tomorrowIn('Europe/Berlin', now)).toBe('2026-04-02');
});

test('the premium form can be sent as it opens', () => {
  const draft = blankDraft({ subject: 'premium' }, TOMORROW, 'key');
  expect(faultsIn(draft, TOMORROW)).toEqual({});
  expect(newRequestSchema.parse(requestFrom(draft))).toMatchObject({
    subject: 'premium',
    description: 'I would like to request access to the premium module',
  });
});

test('what was typed under another subject is not sent', () => {
  const typed = { ...TAKEDOWN, target: 'a.example', ticket_id: '7', extraDescription: 'More' };
  const request = requestFrom({ ...typed, subject: 'support', subclient_id: 3 });
  expect(request).toEqual({
    subject: 'support',
    description: 'Bad\n\nMore',
    due_at: TOMORROW,
    clients: 3,
  });
});
