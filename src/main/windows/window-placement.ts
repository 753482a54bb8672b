// Where windows go. Nothing here knows Electron, so every rule can be tested alone.
import { z } from 'zod';

const coordinate = z.int32();
const length = z.int32().positive();

const boundsSchema = z.object({ x: coordinate, y: coordinate, width: length, height: length });
export type Bounds = z.infer<typeof boundsSchema>;
export type Size = Pick<Bounds, 'width' | 'height'>;

const displaySchema = z.object({ id: z.number(), workArea: boundsSchema });
export type Display = z.infer<typeof displaySchema>;

/** The displays that are plugged in, the primary first. */
export type Displays = readonly [Display, ...Display[]];

export const placementSchema = z.object({
  /** Those of a maximised window are the ones that it goes back to. */
  bounds: boundsSchema,
  isMaximised: z.boolean(),
  display: displaySchema,
});
export type Placement = z.infer<typeof placementSchema>;

const CASCADE_STEP = 32;
/** As much of a title bar as it takes to drag a window. */
const GRIP = { width: 120, height: 24 };

/** The display that holds most of a window, or else the primary. */
export function displayOf(bounds: Bounds, displays: Displays): Display {
  const share = ({ workArea }: Display): number => {
    const { width, height } = overlap(bounds, workArea);
    return width * height;
  };
  return displays.reduce((best, display) => (share(display) > share(best) ? display : best));
}

/** Systems may renumber displays at a restart, so one in the very same place also counts. */
export function findDisplay(sought: Display, displays: Displays): Display | undefined {
  return (
    displays.find(({ id }) => id === sought.id) ??
    displays.find(({ workArea }) => isNear(workArea, sought.workArea))
  );
}

/** Where a remembered window goes today: on its own display if that is there, or else the primary. */
export function onScreen(placement: Placement, displays: Displays): Placement {
  const display = findDisplay(placement.display, displays) ?? displays[0];
  const isUnchanged = isNear(display.workArea, placement.display.workArea);
  const isReachable = displays.some(({ workArea }) => hasGrip(placement.bounds, workArea));
  return isUnchanged && isReachable ? { ...placement, display } : sendTo(placement, display);
}

/** Keeps the window's offset from the display's corner, as far as it fits. */
export function sendTo(placement: Placement, display: Display): Placement {
  const { bounds, display: from } = placement;
  const x = display.workArea.x + bounds.x - from.workArea.x;
  const y = display.workArea.y + bounds.y - from.workArea.y;
  return { ...placement, display, bounds: fitInto({ ...bounds, x, y }, display.workArea) };
}

export function leftToRight(displays: Displays): Display[] {
  return displays.toSorted(
    ({ workArea: first }, { workArea: second }) => first.x - second.x || first.y - second.y,
  );
}

export function displayAfter(current: Display, displays: Displays): Display {
  const ordered = leftToRight(displays);
  const at = ordered.findIndex(({ id }) => id === current.id);
  return ordered[(at + 1) % ordered.length] ?? current;
}

/** The display with the fewest windows. A tie goes against the one that the analyst works on. */
export function emptiestDisplay(displays: Displays, busy: Display, taken: Bounds[]): Display {
  const others = leftToRight(displays).filter(({ id }) => id !== busy.id);
  const load = ({ id }: Display): number =>
    taken.filter((bounds) => displayOf(bounds, displays).id === id).length;
  return others.toSorted((first, second) => load(first) - load(second))[0] ?? busy;
}

export function centred(size: Size, display: Display): Placement {
  const { workArea: area } = display;
  const x = area.x + Math.round((area.width - size.width) / 2);
  const y = area.y + Math.round((area.height - size.height) / 2);
  return { display, isMaximised: false, bounds: fitInto({ ...size, x, y }, area) };
}

/** Side by side with the other windows while there is room, and then in a cascade from the right. */
export function besideOthers(size: Size, display: Display, taken: Bounds[]): Placement {
  const { workArea: area } = display;
  const at = (x: number, y: number): Bounds => fitInto({ ...size, x, y }, area);
  const tiles = [area.x, ...taken.map(({ x, width }) => x + width)].map((x) => at(x, area.y));
  const steps = Array.from({ length: taken.length + 1 }, (_, step) => step * CASCADE_STEP);
  const cascade = steps.map((step) => at(area.x + area.width - size.width - step, area.y + step));
  const bounds =
    tiles.find((tile) => !taken.some((other) => isOverlapping(tile, other))) ??
    cascade.find((spot) => !taken.some((other) => isNear(spot, other))) ??
    at(area.x, area.y);
  return { display, isMaximised: false, bounds };
}

/** Scaling rounds bounds by a pixel or two, which is not a move. */
export function isNear(first: Bounds, second: Bounds): boolean {
  const sides = ['x', 'y', 'width', 'height'] as const;
  return sides.every((side) => Math.abs(first[side] - second[side]) <= 2);
}

function fitInto(bounds: Bounds, area: Bounds): Bounds {
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  const x = Math.max(area.x, Math.min(bounds.x, area.x + area.width - width));
  const y = Math.max(area.y, Math.min(bounds.y, area.y + area.height - height));
  return { x, y, width, height };
}

function hasGrip(bounds: Bounds, area: Bounds): boolean {
  const { width, height } = overlap({ ...bounds, height: GRIP.height }, area);
  return width >= GRIP.width && height >= GRIP.height / 2;
}

function isOverlapping(first: Bounds, second: Bounds): boolean {
  const { width, height } = overlap(first, second);
  return width > 2 && height > 2;
}

function overlap(first: Bounds, second: Bounds): Size {
  const right = Math.min(first.x + first.width, second.x + second.width);
  const bottom = Math.min(first.y + first.height, second.y + second.height);
  return {
    width: Math.max(0, right - Math.max(first.x, second.x)),
    height: Math.max(0, bottom - Math.max(first.y, second.y)),
  };
}
