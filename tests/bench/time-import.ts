import { randomBytes } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { importsOf } from '#disk/uploads.ts';
import { openPortal } from '#portal/portal.ts';
import { LOCAL_OWNER } from '#portal/store/scope.ts';
import { workerFile } from '../support/built-worker.ts';

const PROFILE = { technologies: ['Fortinet'], names: ['Larkfield Health'] };

type Send = (
  method: string,
  route: string,
  body?: string | FormData,
) => Promise<{ id: number; status: string }>;

/** Imports into a new encrypted workspace, from reading the files to the end of detection. */
export async function timeImport(paths: string[]) {
  const folder = mkdtempSync(path.join(tmpdir(), 'watchfloor-'));
  const database = {
    file: path.join(folder, 'portal.db'),
    key: `raw:${randomBytes(32).toString('hex')}`,
  };
  const portal = await openPortal({ database, workerFile });
  const send: Send = async (method, route, body) => {
    const response = await portal.fetch(
      new Request(`app://watchfloor/api/v0/${route}`, { method, body }),
      LOCAL_OWNER,
    );
    if (!response.ok) throw new Error(await response.text());
    return JSON.parse(await response.text());
  };
  await send('PUT', 'profile', JSON.stringify(PROFILE));
  const alert = await send('POST', 'issue/incidents', JSON.stringify({ name: 'In triage' }));

  const start = performance.now();
  const tasks = [];
  const post = (route: string, { body }: RequestInit) =>
    send('POST', route.slice('/v0/'.length), body);
  for await (const task of importsOf(paths, post, console.error)) tasks.push(task);
  const finished = new AbortController();
  const changes = triageUntil(finished.signal, send, alert.id);
  await portal.idle();
  const elapsed = performance.now() - start;
  finished.abort();
  const latencies = (await changes).toSorted((first, second) => first - second);

  for (const { id } of tasks) {
    const { status } = await send('GET', `metis/tasks/${id}`);
    if (status !== 'done') throw new Error(`The import ended as ${status}.`);
  }
  await portal.close();
  rmSync(folder, { recursive: true });
  return { elapsed, changeP95: latencies[Math.floor(latencies.length * 0.95)] };
}

/** Changes an alert's status ten times a second, and returns how long each change took. */
async function triageUntil(signal: AbortSignal, send: Send, id: number) {
  const latencies: number[] = [];
  while (!signal.aborted) {
    const status = latencies.length % 2 === 0 ? 'acknowledged' : 'new';
    const start = performance.now();
    await send('PATCH', `issue/incidents/${id}`, JSON.stringify({ status }));
    latencies.push(performance.now() - start);
    await sleep(100);
  }
  return latencies;
}
