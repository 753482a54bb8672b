// Free of Vitest, so that the Playwright tests can use it too.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import type { Role } from '#shared/permissions.ts';

export const PASSWORD = 'Correct-horse-7-battery';

const COMMAND = fileURLToPath(new URL('../../build/watchfloor.js', import.meta.url));

interface ServeSetup {
  args?: string[];
  env?: Record<string, string>;
}

/** A caller with its own cookies, as a script would be. Paths follow `/api`. */
export class Visitor {
  readonly cookies = new Map<string, string>();
  readonly url: string;
  readonly headers: Record<string, string>;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.headers = headers;
  }

  get cookieHeader() {
    return [...this.cookies].map((pair) => pair.join('=')).join('; ');
  }

  async fetch(route: string, init: RequestInit = {}) {
    const headers = new Headers({ cookie: this.cookieHeader, ...this.headers });
    for (const [name, value] of new Headers(init.headers)) headers.set(name, value);
    const response = await fetch(`${this.url}/api${route}`, { ...init, headers });
    for (const line of response.headers.getSetCookie()) {
      const [name = '', value = ''] = line.split(/[=;]/);
      if (value) this.cookies.set(name, value);
      else this.cookies.delete(name);
    }
    return response;
  }

  /** The reply's status and JSON, whatever they are. */
  async send(method: string, route: string, json?: unknown, headers?: Record<string, string>) {
    const response = await this.fetch(route, { method, headers, body: JSON.stringify(json) });
    return { status: response.status, body: JSON.parse(await response.text()) };
  }

  /** The reply's JSON. A refusal throws. */
  async call(method: string, route: string, json?: unknown) {
    const { status, body } = await this.send(method, route, json);
    if (status >= 400) throw new Error(`${method} ${route}: ${status} ${body.message}`);
    return body;
  }
}

/** A real `watchfloor serve` process on a free loopback port, with a data folder of its own. */
export class ServedPortal {
  readonly folder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
  url = '';
  /** All that it has written to standard error. */
  log = '';
  readonly #setup: ServeSetup;
  #process: ChildProcess | undefined;

  constructor(setup: ServeSetup = {}) {
    this.#setup = setup;
  }

  /** The caller closes it. */
  static async start(setup?: ServeSetup) {
    const portal = new ServedPortal(setup);
    await portal.start();
    return portal;
  }

  get pid() {
    return this.#process?.pid;
  }

  get databaseFile() {
    return path.join(this.folder, 'workspaces/local/portal.db');
  }

  /** After `stop`, it comes back at the same address. */
  async start() {
    const port = this.url ? new URL(this.url).port : '0';
    const child = this.#spawn(['serve', '--port', port, '--json', ...(this.#setup.args ?? [])]);
    this.#process = child;
    child.stderr.setEncoding('utf8').on('data', (chunk) => (this.log += chunk));
    this.url = await new Promise((resolve, reject) => {
      createInterface(child.stdout).once('line', (line) => resolve(JSON.parse(line).url));
      child.once('close', () => reject(new Error(`serve ended: ${this.log}`)));
    });
  }

  /** Resolves with its exit code. */
  async stop(signal: NodeJS.Signals = 'SIGTERM') {
    const child = this.#process;
    this.#process = undefined;
    if (child?.kill(signal)) await once(child, 'close');
    return child?.exitCode;
  }

  async close() {
    await this.stop('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Runs another `watchfloor` command on the same data folder. */
  async run(args: string[], input = '') {
    const child = this.#spawn(args);
    child.stdin.end(input);
    const outputs = [text(child.stdout), text(child.stderr)] as const;
    const [stdout, stderr] = await Promise.all([...outputs, once(child, 'close')]);
    return { code: child.exitCode, stdout, stderr };
  }

  /** With `PASSWORD`, through `watchfloor user add`. Resolves with the user. */
  async addUser(email: string, role: Role, client: string, ...flags: string[]) {
    const args = ['user', 'add', email, '--role', role, '--client', client, ...flags];
    const { code, stdout, stderr } = await this.run(
      [...args, '--password-stdin', '--json'],
      PASSWORD,
    );
    if (code !== 0) throw new Error(stderr);
    return JSON.parse(stdout);
  }

  /** Makes every session, link and code as old as it would be after this long. */
  ageTokens(minutes: number) {
    const db = new Sqlite(this.databaseFile);
    const aged = "strftime('%Y-%m-%dT%H:%M:%fZ', expires_at, ?)";
    db.prepare(`UPDATE tokens SET expires_at = ${aged}`).run(`-${minutes} minutes`);
    db.close();
  }

  visitor(headers?: Record<string, string>) {
    return new Visitor(this.url, headers);
  }

  async signIn(username: string, password = PASSWORD) {
    const visitor = this.visitor();
    await visitor.call('POST', '/login', { username, password });
    return visitor;
  }

  #spawn(args: string[]) {
    const env = { ...process.env, WATCHFLOOR_DB_KEY: '', WATCHFLOOR_SMTP_URL: '' };
    return spawn(process.execPath, [COMMAND, '--data', this.folder, ...args], {
      env: { ...env, WATCHFLOOR_MIRROR: 'none', ...this.#setup.env },
    });
  }
}
