import { expect, test } from 'vitest';
import { canMoveTo, shownStatus, statusActions, type AlertStatus } from '#shared/ticket-status.ts';

function offered(status: AlertStatus, ...history: string[]) {
  const actions = statusActions(
    status,
    history.map((type) => ({ type })),
  );
  return Object.fromEntries(actions.map(({ label, to }) => [label, to]));
}

test('a new alert can be acknowledged or resolved', () => {
  expect(offered('new')).toEqual({ Acknowledge: 'acknowledged', Resolve: 'resolved' });
});

test('an acknowledged alert can be unacknowledged', () => {
  expect(offered('acknowledged')).toEqual({ Unacknowledge: 'new', Resolve: 'resolved' });
});

test('a pending alert can only be resolved', () => {
  expect(offered('pending')).toEqual({ Resolve: 'resolved' });
  expect(canMoveTo('acknowledged', 'pending', [])).toBe(false);
});

test('unresolve returns to acknowledged when that came before', () => {
  expect(offered('resolved', 'created', 'acknowledged', 'note', 'resolved')).toEqual({
    Unresolve: 'acknowledged',
  });
});

test('unresolve returns to new otherwise', () => {
  expect(offered('resolved', 'created', 'resolved')).toEqual({ Unresolve: 'new' });
  expect(offered('resolved', 'acknowledged', 'new', 'resolved')).toEqual({ Unresolve: 'new' });
});

test('an open takedown shows as pending until the alert is resolved', () => {
  expect(shownStatus('acknowledged', true)).toBe('pending');
  expect(shownStatus('resolved', true)).toBe('resolved');
  expect(shownStatus('acknowledged', false)).toBe('acknowledged');
});
