import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { seriousFaults } from '../e2e/support/accessibility.ts';
import type { Desktop } from '../e2e/support/desktop.ts';
import type { RouteValues } from '../e2e/support/open-route.ts';
import { projectRoot } from '../support/real-data.ts';
import { show, untilStill } from './show.ts';
import type { Stop } from './stops.ts';

type Size = [width: number, height: number];

export const SMALL: Size = [1280, 720];
const LARGE: Size = [1920, 1080];

const FOLDER = path.join(projectRoot, 'test-results/tour');
const ONLY = new RegExp(process.env.WATCHFLOOR_TOUR_ONLY ?? '');

/** Photographs screens in both themes and at each size. A fault fails the tour, but does not end it. */
export class Camera {
  sizes = [SMALL, LARGE];
  readonly #desktop: Desktop;
  readonly #workspace: string;
  readonly #values: RouteValues;

  constructor(desktop: Desktop, workspace: string, values: RouteValues = {}) {
    this.#desktop = desktop;
    this.#workspace = workspace;
    this.#values = values;
    mkdirSync(FOLDER, { recursive: true });
  }

  /** Stops that are only aliases, or need a record that the workspace lacks, are left out. */
  async visit(stops: Stop[]) {
    for (const stop of stops) {
      const needs = [...stop.route.matchAll(/\{([\w.]+)\}/g)];
      const isLacking = needs.some(([, key]) => !this.#values[key]);
      if (!stop.screen || isLacking || !ONLY.test(this.#nameOf(stop.screen))) continue;
      await this.#desktop.resize(...this.sizes[0]);
      const shown = show(this.#desktop, stop, this.#values);
      await expect.soft(shown, `${stop.screen} opens`).resolves.toBeUndefined();
      await this.photograph(stop.screen);
      await closeOverlays(this.#desktop.page);
    }
  }

  /** Whatever the window shows now. Axe looks at the first size only. */
  async photograph(screen: string) {
    const desktop = this.#desktop;
    const { page } = desktop;
    const name = this.#nameOf(screen);
    for (const size of this.sizes) {
      await desktop.resize(...size);
      for (const theme of ['dark', 'light'] as const) {
        await desktop.setTheme(theme);
        await untilStill(page);
        writeFileSync(path.join(FOLDER, `${name}.${size[0]}.${theme}.png`), await snap(page));
        if (size !== this.sizes[0]) continue;
        expect.soft(await seriousFaults(page), `axe on ${name}, ${theme}`).toEqual([]);
      }
    }
    expect.soft(desktop.errors.splice(0), `the console on ${name}`).toEqual([]);
  }

  #nameOf(screen: string) {
    return `${this.#workspace}-${screen}`;
  }
}

/** Playwright's own screenshot spends most of its time on compression. */
async function snap(page: Page) {
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send('Page.captureScreenshot', { optimizeForSpeed: true });
  await session.detach();
  return Buffer.from(data, 'base64');
}

async function closeOverlays(page: Page) {
  const isCovered = async () => (await page.locator('.bp6-overlay-open').count()) > 0;
  if (!(await isCovered())) return;
  await page.keyboard.press('Escape');
  await untilStill(page);
  if (!(await isCovered())) return;
  await page.reload();
  await untilStill(page);
}
