import { writeFileSync } from 'node:fs';
import path from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contentOfRoute, windowRoute, type WindowContent } from '#shared/window-content.ts';
import { readArrangement, writeArrangement } from '../../src/main/windows/arrangement.ts';
import { pageRoute } from '../../src/main/windows/page-route.ts';
import {
  besideOthers,
  displayAfter,
  emptiestDisplay,
  onScreen,
  sendTo,
} from '../../src/main/windows/window-placement.ts';
import type { Bounds, Display } from '../../src/main/windows/window-placement.ts';
import { scratchFolder } from '../support/scratch-folder.ts';

const box = (x: number, y: number, width: number, height: number) => ({ x, y, width, height });
const at = (bounds: Bounds, display: Display) => ({ bounds, display, isMaximised: false });

const LAPTOP = { id: 1, workArea: box(0, 25, 1280, 695) };
const RIGHT = { id: 2, workArea: box(1280, 0, 1920, 1080) };
const LEFT = { id: 3, workArea: box(-1920, 0, 1920, 1080) };
const ON_RIGHT = at(box(1380, 50, 820, 900), RIGHT);

describe('a remembered window', () => {
  test('goes back exactly where it was, even across two displays', () => {
    const across = at(box(1100, 50, 820, 600), RIGHT);
    expect(onScreen(across, [LAPTOP, RIGHT])).toEqual(across);
  });

  test('comes to the primary display, shrunk to fit, when its own is gone', () => {
    expect(onScreen(ON_RIGHT, [LAPTOP, LEFT])).toEqual(at(box(100, 25, 820, 695), LAPTOP));
  });

  test('moves with a display that has changed sides', () => {
    const moved = { ...LEFT, id: RIGHT.id };
    expect(onScreen(ON_RIGHT, [LAPTOP, moved]).bounds).toEqual(box(-1820, 50, 820, 900));
  });

  test('stays on a display that the system has renumbered', () => {
    expect(onScreen(ON_RIGHT, [LAPTOP, { ...RIGHT, id: 9 }]).bounds).toEqual(ON_RIGHT.bounds);
  });

  test('always has a title bar that can be reached', async () => {
    const offset = fc.integer({ min: -9000, max: 9000 });
    const length = fc.integer({ min: 400, max: 5000 });
    const anyBounds = fc.record({ x: offset, y: offset, width: length, height: length });
    const area = LAPTOP.workArea;
    await fc.assert(
      fc.property(anyBounds, fc.constantFrom(LAPTOP, RIGHT), (bounds, display) => {
        const { x, y, width } = onScreen(at(bounds, display), [LAPTOP]).bounds;
        expect(Math.min(x + width, area.width) - Math.max(x, 0)).toBeGreaterThanOrEqual(120);
        expect(y).toBeGreaterThanOrEqual(area.y - 12);
        expect(y).toBeLessThan(area.y + area.height);
      }),
    );
  });
});

test('a window that is sent away keeps its offset, and stays maximised', () => {
  const sent = sendTo({ ...ON_RIGHT, isMaximised: true }, LEFT);
  expect(sent).toEqual({ bounds: box(-1820, 50, 820, 900), display: LEFT, isMaximised: true });
});

test('the next display is the one to the right, and then the leftmost', () => {
  const displays = [LAPTOP, RIGHT, LEFT] as const;
  expect(displays.map((each) => displayAfter(each, displays))).toEqual([RIGHT, LEFT, LAPTOP]);
});

test("a follower takes the emptiest display, and the queue's only if there is no other", () => {
  expect(emptiestDisplay([LAPTOP, RIGHT, LEFT], LAPTOP, [box(-900, 0, 640, 1080)])).toBe(RIGHT);
  expect(emptiestDisplay([LAPTOP], LAPTOP, [])).toBe(LAPTOP);
});

test('new windows stand side by side while there is room, and then cascade', () => {
  const taken: Bounds[] = [];
  for (let count = 0; count < 4; count++)
    taken.push(besideOthers({ width: 820, height: 900 }, RIGHT, taken).bounds);
  expect(taken.map(({ x, y }) => `${x},${y}`)).toEqual(['1280,0', '2100,0', '2380,0', '2348,32']);
});

describe('the stored arrangement', () => {
  const side = { content: { kind: 'alert', id: 7 }, placement: ON_RIGHT } as const;

  function readFrom(text: string) {
    const folder = scratchFolder();
    writeFileSync(path.join(folder, 'windows.json'), text);
    return readArrangement(folder);
  }

  test('is read as it was written', () => {
    const folder = scratchFolder();
    const arrangement = { main: ON_RIGHT, sides: [side], threshold: 'off' as const };
    writeArrangement(folder, arrangement);
    expect(readArrangement(folder)).toEqual(arrangement);
  });

  test('loses only its damaged parts', () => {
    const text = JSON.stringify({ main: 3, sides: [{ content: 'x' }, side], threshold: 'loud' });
    expect(readFrom(text)).toEqual({ sides: [side], threshold: 'high' });
    expect(readFrom('{"sides": [')).toEqual({ sides: [], threshold: 'high' });
  });

  test('cannot ask for thousands of windows', () => {
    const sides = Array.from({ length: 2000 }, () => side);
    expect(readFrom(JSON.stringify({ sides })).sides).toHaveLength(24);
  });
});

test.each<WindowContent>([
  { kind: 'takedown', id: 4 },
  { kind: 'report', collection: 'raw_intel', id: 5 },
  { kind: 'entity', collection: 'threat_actors', id: 6 },
  { kind: 'signal', id: '0123' },
  { kind: 'follow', aspect: 'entity' },
])("a window's route names its content: $kind", (content) => {
  expect(contentOfRoute(`${windowRoute(content)}?tab=graphics`)).toEqual(content);
});

test('a link leads to a page, with its query', () => {
  expect(pageRoute('/search?q=a%3Ab')).toBe('/search?q=a%3Ab');
});

test.each(['/api/v0/ping', '/x/../print/ticket/1', '/%70rint/ticket/1', '//x', '/\\x', 'search'])(
  'a link cannot lead the main window to %s',
  (route) => expect(pageRoute(route)).toBeUndefined(),
);
