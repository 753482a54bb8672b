import { randomBytes } from 'node:crypto';
import { cpSync, openAsBlob, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { labelledBrands } from '../../support/labelled-hosts.ts';
import { ATTACK, KEV_2026, VICTIMS } from '../../support/real-data.ts';
import { seedAlerts } from '../../support/seed-alerts.ts';
import { ServedPortal, type Visitor } from '../../support/served-portal.ts';

const ADMIN = 'admin@larkfield.example';
export const KEY = `raw:${randomBytes(32).toString('hex')}`;

export interface Request {
  path: string;
  query?: Record<string, string | number>;
}

/** A real `watchfloor serve` on an encrypted workspace, and an administrator who is signed in. */
export class BenchPortal {
  readonly served: ServedPortal;
  /** Where its signals are, if they are not in SQLite. */
  readonly clusterUrl: string | undefined;
  firstAlertId = 0;
  #admin!: Visitor;

  private constructor(clusterUrl?: string) {
    const args = clusterUrl ? ['--signals-url', clusterUrl] : [];
    this.clusterUrl = clusterUrl;
    this.served = new ServedPortal({ args, env: { WATCHFLOOR_DB_KEY: KEY } });
  }

  /** Catalogues for the signals to name, a profile with 12 brands, and alerts. It is not running. */
  static async base(alerts: number) {
    const base = new BenchPortal();
    await base.served.addUser(ADMIN, 'ROLE_ADMIN', 'My organisation');
    await base.served.run(['import', ATTACK, KEV_2026, VICTIMS]);
    await base.#start();
    await base.call('PUT', 'profile', {
      names: ['Larkfield Health'],
      industry_sectors: ['Health'],
      locations: ['Japan'],
      technologies: ['Fortinet'],
      brands: labelledBrands(),
    });
    await base.untilIdle();
    await base.served.stop();
    base.firstAlertId = await seedAlerts({ file: base.served.databaseFile, key: KEY }, alerts);
    return base;
  }

  async startCopy(clusterUrl?: string) {
    const copy = new BenchPortal(clusterUrl);
    cpSync(this.served.folder, copy.served.folder, { recursive: true });
    copy.firstAlertId = this.firstAlertId;
    await copy.#start();
    return copy;
  }

  call(method: string, path: string, json?: unknown) {
    return this.#admin.call(method, `/v0/${path}`, json);
  }

  get({ path, query = {} }: Request) {
    const parameters = Object.entries(query).map(([name, value]) => [name, String(value)]);
    return this.call('GET', `${path}?${new URLSearchParams(parameters)}`);
  }

  /** Resolves when its detection has finished too. */
  async import(content: string | Blob) {
    const body = new FormData();
    const blob = typeof content === 'string' ? await openAsBlob(content) : content;
    body.append('files', blob, 'signals.jsonl');
    const response = await this.#admin.fetch('/v0/imports', { method: 'POST', body });
    let task = JSON.parse(await response.text());
    while (task.status === 'queued' || task.status === 'running') {
      await sleep(100);
      task = await this.call('GET', `metis/tasks/${task.id}`);
    }
    if (task.status !== 'done') throw new Error(`The import failed: ${JSON.stringify(task)}`);
    return task.result;
  }

  async untilIdle() {
    const isBusy = ({ status }: { status: string }) => status === 'queued' || status === 'running';
    while ((await this.call('GET', 'metis/tasks')).data.some(isBusy)) await sleep(100);
  }

  /** Resident megabytes, now and at their highest. */
  memory() {
    const status = readFileSync(`/proc/${this.served.pid}/status`, 'utf8');
    const read = (name: string) =>
      Math.round(Number(new RegExp(`${name}:\\s*(\\d+)`).exec(status)?.[1]) / 1024);
    return { now: read('VmRSS'), peak: read('VmHWM') };
  }

  async #start() {
    await this.served.start();
    this.#admin = await this.served.signIn(ADMIN);
  }
}
