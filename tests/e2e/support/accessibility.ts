import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const AXE_FILE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** With reduced motion an overlay does not fade, but Blueprint still keeps it for as long. */
const COMING_OR_GOING = '.bp6-overlay-enter, .bp6-overlay-appear, .bp6-overlay-exit';

/** Waits until nothing is animated, and no dialog is on its way in or out. */
export async function untilStill(page: Page) {
  await expect(page.locator(COMING_OR_GOING)).toHaveCount(0);
  await expect.poll(() => page.evaluate('document.getAnimations().length')).toBe(0);
}

/** What axe finds serious or critical in a window or a part of it, once its animations have ended. */
export async function seriousFaults(page: Page, part = 'html') {
  await untilStill(page);
  // Sending axe in and its whole report out costs more than a run, so neither is done each time.
  if (!(await page.evaluate(`'axe' in window`))) {
    await page.evaluate(`${readFileSync(AXE_FILE, 'utf8')};undefined`);
  }
  return page.evaluate(async (include) => {
    // A toast fades by its own clock, and would now and then be measured half gone.
    const context = { include, exclude: '.bp6-toast' };
    const { violations } = await axe.run(context, { resultTypes: ['violations'] });
    const serious = violations.filter(
      ({ impact }) => impact === 'serious' || impact === 'critical',
    );
    return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, part);
}
