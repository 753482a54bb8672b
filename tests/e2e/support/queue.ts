import { execFileSync } from 'node:child_process';
import path from 'node:path';
import { expect, type Page } from '@playwright/test';
import { projectRoot } from '../../support/real-data.ts';
import type { Desktop, LaunchOptions } from './desktop.ts';

/** The parts of the queue's page. */
export class QueuePage {
  page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get list() {
    return this.page.getByLabel('Alerts', { exact: true });
  }

  get rows() {
    return this.list.getByRole('option').or(this.list.getByRole('treeitem'));
  }

  get cursor() {
    return this.list.locator('[aria-current=true]');
  }

  get counter() {
    return this.page.getByRole('main').getByRole('status');
  }

  get search() {
    return this.page.getByRole('searchbox', { name: 'Filter alerts' });
  }

  get triage() {
    return this.page.getByRole('region', { name: 'Triage' });
  }

  get title() {
    return this.page.getByRole('article', { name: 'Ticket' }).getByRole('heading', { level: 2 });
  }

  view(name: string) {
    return this.page.getByRole('radio', { name, exact: true });
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }
}

/** Starts the app at the queue of a workspace that holds so many invented alerts. */
export async function launchWithAlerts(
  launch: (options?: Partial<LaunchOptions>) => Promise<Desktop>,
  dataFolder: string,
  count: number,
) {
  const seeder = path.join(projectRoot, 'tests/support/seed-workspace.ts');
  const firstId = Number(execFileSync(process.execPath, [seeder, dataFolder, String(count)]));
  const desktop = await launch();
  await desktop.page.getByRole('main').waitFor();
  await desktop.resize(1280, 720);
  await desktop.goTo('/incidentmanagement');
  const queue = new QueuePage(desktop.page);
  await expect(queue.title).toBeVisible();
  return { desktop, page: desktop.page, queue, firstId };
}
