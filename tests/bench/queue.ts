import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { FIRST_ROW, TICKET, withSeededDesktop, type DesktopOptions } from './seeded-desktop.ts';
import { median, percentile } from './statistics.ts';
import { timeToPaint } from './time-to-paint.ts';

const THREE_FRAMES_MS = 50;
const ROUNDS = 3;

function summary(work: string, times: number[], target?: number) {
  const p95 = percentile(times, 0.95);
  return {
    work,
    times: times.length,
    'median (ms)': Math.round(median(times)),
    'p95 (ms)': Math.round(p95),
    ...(target && { target, met: p95 <= target }),
  };
}

/** Presses the keys in turn, and times each until another alert's indicators are painted. */
async function timeKeys(page: Page, keys: string[], count: number, gapMs: number) {
  const times = [];
  for (let press = 0; press < count; press++) {
    times.push(
      await timeToPaint(page, TICKET, () => page.keyboard.press(keys[press % keys.length])),
    );
    await pause(gapMs);
  }
  return times;
}

/** Times a change to the list until its new first row is painted, and then goes back. */
async function timeListChange(page: Page, change: () => Promise<void>) {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    times.push(await timeToPaint(page, FIRST_ROW, change));
    await page.keyboard.press('Escape');
    await timeToPaint(page, FIRST_ROW, () => page.getByRole('button', { name: 'Back' }).click());
  }
  return times;
}

export function queue(options: DesktopOptions = {}) {
  return withSeededDesktop(options, async (desktop) => {
    const { page } = desktop;
    await desktop.resize(1280, 720);
    const choose = (menu: string, option: string) => async () => {
      await page.getByRole('button', { name: menu }).first().click();
      await page.getByRole('option', { name: option, exact: true }).click();
    };
    const search = () =>
      page.getByRole('searchbox', { name: 'Filter alerts' }).fill('host-42.example');
    const group = () => page.getByRole('button', { name: 'Group related alerts' }).click();
    await page.getByRole('option').first().getByRole('time').waitFor();

    const changes = [
      summary('Filter by priority', await timeListChange(page, choose('Priority', 'Low'))),
      summary('Sort oldest first', await timeListChange(page, choose('Order', 'Oldest first'))),
      summary('Search', await timeListChange(page, search)),
      summary('Group', await timeListChange(page, group)),
    ];
    await page.getByRole('listbox', { name: 'Alerts' }).focus();
    return [
      summary('Next alert, quickly', await timeKeys(page, ['j'], 100, 0), THREE_FRAMES_MS),
      summary('Next alert, pausing', await timeKeys(page, ['j'], 40, 200), THREE_FRAMES_MS),
      summary('Resolve and go on', await timeKeys(page, ['e'], 40, 300), THREE_FRAMES_MS),
      summary('Ten rows down', await timeKeys(page, ['PageDown'], 10, 200)),
      summary('Jump to the end', await timeKeys(page, ['End'], 1, 0)),
      ...changes,
    ];
  });
}
