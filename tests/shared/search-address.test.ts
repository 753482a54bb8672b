import { expect, test } from 'vitest';
import { readPlace, relatedRoute, searchRoute } from '#shared/search/search-address.ts';

function placeAt(route: string) {
  const { searchParams } = new URL(route, 'app://watchfloor');
  return readPlace((name) => searchParams.get(name));
}

test('a search survives its URL, whatever characters it has', () => {
  const place = {
    q: 'https://pay.example/a/b?x=1&y=2+3#z 100% 钓鱼',
    tab: 'signals' as const,
    timeframe: '2026-01-01..',
    industries: [4, 5],
    locations: [6],
    page: 2,
  };
  expect(placeAt(searchRoute(place))).toEqual(place);
});

test.each([
  'tab=nothing&p=-1&industries=a,0&timeframe=soon',
  'p=1.5&timeframe=2026-02-30..',
  'p=0&timeframe=2026-03-01..2026-01-01&locations=',
])('defaults and meaningless values leave the URL: %s', (parameters) => {
  expect(searchRoute(placeAt(`/search?q=x&${parameters}`))).toBe('/search?q=x');
});

test('an entry redirects by id, or by name if it has no number', () => {
  expect(placeAt(relatedRoute('industries', '4')).q).toBe('industries.id:4');
  expect(placeAt(relatedRoute('locations', 'New Zealand')).q).toBe('locations:"New Zealand"');
});
