import path from 'node:path';
import { expect, test } from 'vitest';
import { parseLaunch } from '../../src/main/launch-arguments.ts';

test("Chromium's flags and the app's own folder are not files to import", () => {
  const args = ['--inspect=0', 'app', '--no-sandbox', '--data', 'mine', 'kev.json'];
  expect(parseLaunch(args, { isAppInArguments: true })).toEqual({
    dataFolder: path.resolve('mine'),
    paths: [path.resolve('kev.json')],
  });
});

test('a launch that carries a link only navigates', () => {
  const args = [
    'kev.json',
    'watchfloor://catalogs/threatactors?q=x',
    '--data=elsewhere',
    'more.json',
  ];
  expect(parseLaunch(args, { isAppInArguments: false })).toEqual({
    paths: [],
    route: '/catalogs/threatactors?q=x',
  });
});

test('a link cannot lead off the app', () => {
  const { route } = parseLaunch([String.raw`watchfloor:///\other.example/x`], {
    isAppInArguments: false,
  });
  expect(route).toBe('/other.example/x');
});
