import { describe, expect, test } from 'vitest';
import { destinationOf } from '#renderer/features/sign-in/login-state.ts';
import { parsePortalAddress } from '../../src/main/team/portal-address.ts';
import { parsePastedLink, samlCodeOf } from '../../src/main/team/portal-link.ts';

describe("a portal's address", () => {
  test.each([
    [' Portal.Example:8443/login ', 'https://portal.example:8443'],
    ['http://localhost:8080', 'http://localhost:8080'],
    ['http://127.0.0.1:8080/', 'http://127.0.0.1:8080'],
    ['http://[::1]:8080', 'http://[::1]:8080'],
  ])('%s is taken as %s', (typed, origin) => {
    expect(parsePortalAddress(typed)).toBe(origin);
  });

  test.each([
    ['http://portal.example', 'Plain HTTP'],
    ['http://localhost.portal.example', 'Plain HTTP'],
    ['http://127.0.0.1.portal.example', 'Plain HTTP'],
    ['https://ana:secret@portal.example', 'Leave the username and password out'],
    ['ftp://portal.example', 'not a web address'],
    ['two words', 'not a web address'],
    ['', "Enter the portal's address"],
  ])('"%s" is refused', (typed, cause) => {
    expect(() => parsePortalAddress(typed)).toThrow(cause);
  });
});

describe('a pasted link', () => {
  test.each([
    'https://portal.example/register?token=abc',
    'watchfloor://register?token=abc&portal=https%3A%2F%2Fportal.example',
    'watchfloor://register/?portal=https://portal.example&token=abc',
  ])('%s leads to its page', (link) => {
    expect(parsePastedLink(link)).toEqual({
      address: 'https://portal.example',
      route: '/register?token=abc',
    });
  });

  test('cannot name a portal on plain HTTP', () => {
    expect(() => parsePastedLink('watchfloor://login?portal=http://portal.example')).toThrow(
      'Plain HTTP',
    );
  });

  test('gives a single sign-on code only from its own route', () => {
    const query = '?code=abc&portal=https://portal.example';
    expect(samlCodeOf(parsePastedLink(`watchfloor://saml/${query}`))).toBe('abc');
    expect(samlCodeOf(parsePastedLink(`watchfloor://search${query}`))).toBeUndefined();
  });
});

test("a login's redirect leads only to a page of the app", () => {
  expect(destinationOf('/search?q=lockbit')).toBe('/search?q=lockbit');
  for (const route of [
    'https://a.example',
    '//a.example',
    '/\\a.example',
    '/print/1',
    '/login',
    '',
  ]) {
    expect(destinationOf(route)).toBe('/');
  }
});
