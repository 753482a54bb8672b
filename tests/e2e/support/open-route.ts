import { expect, type JSHandle, type Page } from '@playwright/test';
import { defangText } from '#shared/defang.ts';
import { eventChannel } from '#shared/ipc-channels.ts';
import type { Desktop } from './desktop.ts';
import type { RouteCase } from './route-table.ts';

/** What the route table's `{placeholders}` stand for. */
export type RouteValues = Record<string, string>;

/** The first record of each list stands for its kind. */
const SAMPLE_LISTS = {
  alert: 'issue/incidents/?filter=rule:leak-site-claim',
  vulnerabilityAlert: 'issue/incidents/?filter=rule:exploited-technology',
  takedown: 'issue/takedowns',
  request: 'issue/rfis',
  support: 'issue/support',
  finished: 'issue/finished_intel',
  raw: 'issue/raw_intel',
  signal: 'signals/?filter=category:news',
  actor: 'catalog/threat_actors/?sort=-relevancy',
  kit: 'catalog/malware_kits',
  technique: 'catalog/attcks',
  source: 'catalog/sources',
  vulnerability: 'catalog/vulnerabilities/?filter=incidents:*',
  technology: 'catalog/technologies',
  sector: 'catalog/sectors/?filter=Health',
  country: 'catalog/countries/?filter=GB',
  supplier: 'suppliers',
  asset: 'assets',
  identity: 'identities',
};

export async function sampleValues(desktop: Desktop): Promise<RouteValues> {
  const values = await recordValues(desktop);
  expect(Object.keys(SAMPLE_LISTS).filter((key) => !values[key])).toEqual([]);
  return values;
}

/** The values that any workspace has a record for. */
export async function recordValues(desktop: Desktop): Promise<RouteValues> {
  const values: RouteValues = {};
  for (const [key, list] of Object.entries(SAMPLE_LISTS)) {
    const [record] = (await desktop.api(list)).data;
    if (!record) continue;
    values[key] = String(record.id);
    values[`${key}.name`] = record.name ?? record.title;
    values[`${key}.collection`] = record.collection;
  }
  return values;
}

/** Opens a row of the route table, and waits until it has landed. */
export async function openRoute(desktop: Desktop, row: RouteCase, values: RouteValues) {
  const { page } = desktop;
  const fill = (text: string, write = (value: string) => value) =>
    text.replaceAll(/\{([\w.]+)\}/g, (_, key) => write(values[key] ?? key));
  if (row.isLoaded) await page.goto(`app://watchfloor${fill(row.route)}`);
  else await follow(desktop, fill(row.route));

  const landing = `app://watchfloor${fill(row.lands ?? row.route)}`;
  await expect(page).toHaveURL(({ href }) => decodeURIComponent(href) === landing);
  const name = fill(row.shows.name, defangText);
  await page.getByRole(row.shows.role, { name, exact: true }).first().waitFor({ timeout: 30_000 });
  // An alias ends at a screen that has a row of its own, which waits for the rest of it.
  if (row.screen) await expect(page.locator('.bp6-spinner, h4:text-is("Sorry")')).toHaveCount(0);
}

const windows = new WeakMap<Page, JSHandle>();

/** As a link does. An alias may land where the window is, so the URL cannot say that it moved. */
async function follow({ app, page }: Desktop, route: string) {
  const window = windows.get(page) ?? (await app.browserWindow(page));
  windows.set(page, window);
  const message = [eventChannel('desktop:navigate'), route] as const;
  await Promise.all([
    page.waitForEvent('framenavigated'),
    window.evaluate(({ webContents }, sent) => webContents.send(...sent), message),
  ]);
}
