import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { projectRoot } from '../support/real-data.ts';

const inProject = (...names: string[]) => path.join(projectRoot, ...names);
const filesIn = (folder: string) =>
  readdirSync(inProject(folder)).map((name) => inProject(folder, name));

const MANUAL = filesIn('docs').filter((file) => file.endsWith('.md'));
const PAGES = [inProject('README.md'), inProject('CONTRIBUTING.md'), ...MANUAL];

function capturesIn(page: string, pattern: RegExp) {
  const prose = readFileSync(page, 'utf8').replaceAll(/^```[^]*?^```/gm, '');
  return [...prose.matchAll(pattern)].map(([, captured]) => captured);
}

/** As GitHub makes them. */
function anchorsOf(page: string) {
  return capturesIn(page, /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replaceAll(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page: string) {
  return capturesIn(page, /\]\((?!https?:)([^)\s]+)\)/g).map((link) => {
    const [name, anchor] = link.split('#');
    const file = name ? path.join(path.dirname(page), name) : page;
    return { place: `${path.basename(page)}: ${link}`, file, anchor };
  });
}

test('every link in the manual leads to a file, and to a heading if it names one', () => {
  const dead = PAGES.flatMap(linksOf).filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(dead.map(({ place }) => place)).toEqual([]);
});

test('the README lists every page, and every picture is shown', () => {
  const listed = linksOf(inProject('README.md')).map(({ file }) => file);
  expect(MANUAL.filter((page) => !listed.includes(page))).toEqual([]);
  const shown = PAGES.flatMap(linksOf).map(({ file }) => file);
  expect(filesIn('docs/images').filter((picture) => !shown.includes(picture))).toEqual([]);
});

test('every source file that the manual names is there', () => {
  const named = PAGES.flatMap((page) => capturesIn(page, /`((?:src|tests|build)\/[\w./-]+)`/g));
  expect(named).toContain('tests/support/real-data.ts');
  expect(named.filter((name) => !existsSync(inProject(name)))).toEqual([]);
});
