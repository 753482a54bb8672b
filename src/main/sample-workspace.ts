import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { importsOf } from '#disk/uploads.ts';
import { profileSchema } from '#shared/api/profile.ts';
import { isActive, taskSchema } from '#shared/api/tasks.ts';
import { BUNDLE } from './bundle-paths.ts';
import { sendSampleRequests } from './sample-requests.ts';
import type { Workspace } from './workspace.ts';

/** Fills a new sample workspace the way a user would: imports, a profile, and some requests. */
export async function fillSample(workspace: Workspace): Promise<void> {
  const { updated_at: setUpAt } = profileSchema.parse(await workspace.request('/v0/profile'));
  if (!setUpAt) await importSample(workspace);
  // Last, because the takedowns are about alerts.
  const requests = await readFile(path.join(BUNDLE.sample, 'requests.json'), 'utf8');
  await sendSampleRequests((route, init) => workspace.request(route, init), JSON.parse(requests));
}

async function importSample(workspace: Workspace): Promise<void> {
  await importFolder(workspace, 'intelligence');
  const profile = await readFile(path.join(BUNDLE.sample, 'profile.json'));
  await workspace.request('/v0/profile', { method: 'PUT', body: profile });
  // These need the profile's domains, and the second shows what has changed since the first.
  await importFolder(workspace, 'exposure/1-november');
  await importFolder(workspace, 'exposure/2-december');
}

async function importFolder(workspace: Workspace, folder: string): Promise<void> {
  const send = workspace.request.bind(workspace);
  for await (let task of importsOf([path.join(BUNDLE.sample, folder)], send, fail)) {
    while (isActive(task)) {
      await sleep(50);
      task = taskSchema.parse(await workspace.request(`/v0/metis/tasks/${task.id}`));
    }
    if (task.error) fail(task.error);
  }
}

function fail(problem: string): never {
  throw new Error(`The sample workspace could not be filled. ${problem}`);
}
