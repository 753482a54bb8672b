import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

/** What axe finds serious or critical in a window or a part of it, once its animations have ended. */
export async function seriousFaults(page: Page, part = 'html') {
  await expect.poll(() => page.evaluate('document.getAnimations().length')).toBe(0);
  // A toast fades by its own clock, and would now and then be measured half gone.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .include(part)
    .exclude('.bp6-toast')
    .analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
