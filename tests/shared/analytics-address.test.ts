import { expect, test } from 'vitest';
import { analyticsRoute, clusterRoute } from '#shared/analytics-address.ts';

function parametersOf(route: string) {
  const { pathname, searchParams } = new URL(route, 'app://watchfloor');
  return { pathname, ...Object.fromEntries(searchParams) };
}

test.each([
  ['abc-1', 'id:abc-1'],
  ['urn:cluster:abc-1:extra', 'id:abc-1'],
  ['urn:short', 'id:"urn:short"'],
  ['a b', 'id:"a b"'],
])('cluster %s opens analytics on the signals with %s', (entity, query) => {
  expect(parametersOf(clusterRoute(entity))).toEqual({
    pathname: '/analytics/analytics',
    'query[raw]': query,
    tab: 'Signals',
  });
});

test('a pasted address survives as the query', () => {
  const query = 'https://pay.example/a?x=1&tab=2#z';
  expect(parametersOf(analyticsRoute({ query }))).toEqual({
    pathname: '/analytics/analytics',
    'query[raw]': query,
  });
});
