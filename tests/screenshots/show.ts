import { expect, type Page } from '@playwright/test';
import type { Desktop } from '../e2e/support/desktop.ts';
import { openRoute, type RouteValues } from '../e2e/support/open-route.ts';
import type { Stop } from './stops.ts';

const CLICKABLE = ['button', 'tab', 'radio', 'link'] as const;
const SAME_READINGS = 3;

/** Goes to a stop, and waits until it can be photographed. */
export async function show(desktop: Desktop, stop: Stop, values: RouteValues) {
  const { page } = desktop;
  await openRoute(desktop, stop, values);
  for (const step of stop.steps ?? []) {
    await untilStill(page);
    await take(page, step);
  }
  await page.mouse.move(0, 0);
  await untilStill(page);
}

async function take(page: Page, step: string) {
  if (step.startsWith('key:')) return page.keyboard.press(step.slice('key:'.length));
  const [name, text] = step.split('=');
  if (text !== undefined) return page.getByLabel(name).fill(text);
  const exact = CLICKABLE.map((role) => page.getByRole(role, { name, exact: true })).reduce(
    (all, one) => all.or(one),
  );
  const target = (await exact.count()) > 0 ? exact.last() : page.getByRole('button', { name });
  return target.first().click({ timeout: 30_000 });
}

/** Until nothing is loading or moving, and the page has read the same several times running. */
export async function untilStill(page: Page) {
  const readings: unknown[] = [];
  const isStill = async () => {
    readings.push(
      await page.evaluate('!document.getAnimations().length && document.body.innerText'),
    );
    const latest = readings.slice(-SAME_READINGS);
    return latest.length === SAME_READINGS && latest.every((text) => text && text === latest[0]);
  };
  await expect.poll(isStill, { intervals: [120] }).toBe(true);
}
