import os from 'node:os';
import { app, screen, type BrowserWindow } from 'electron';
import { collectorListSchema } from '#shared/api/collectors.ts';
import { storeSummarySchema } from '#shared/api/diagnostics.ts';
import { faultOf } from '#shared/fault.ts';
import type { Policy } from '#shared/policy.ts';
import { saveFile } from '../save-file.ts';
import type { Updates } from '../updates/updates.ts';
import type { Workspace } from '../workspace.ts';
import type { Workspaces } from '../workspaces.ts';
import { readLog } from './log.ts';

/** What the diagnostics describe. */
export interface Installation {
  policy: Policy;
  updates: Updates;
  workspaces: Workspaces;
}

/** Resolves to the file's path, or null if the analyst cancels. Nothing is sent anywhere. */
export function saveDiagnostics(
  parent: BrowserWindow,
  installation: Installation,
): Promise<string | null> {
  const today = new Date().toISOString().slice(0, 10);
  return saveFile(
    parent,
    `watchfloor-diagnostics-${today}.json`,
    async () => `${JSON.stringify(await describe(installation), null, 2)}\n`,
  );
}

async function describe({ policy, updates, workspaces }: Installation): Promise<object> {
  const { electron, chrome, node } = process.versions;
  return {
    saved_at: new Date().toISOString(),
    versions: { watchfloor: app.getVersion(), electron, chrome, node },
    system: describeSystem(),
    displays: screen
      .getAllDisplays()
      .map(({ bounds, scaleFactor }) => ({ ...bounds, scale: scaleFactor })),
    policy: describePolicy(policy),
    updates: updates.status.state,
    workspaces: await Promise.all(workspaces.opened.map(describeWorkspace)),
    log: readLog(),
  };
}

function describeSystem(): object {
  return {
    platform: process.platform,
    release: process.getSystemVersion(),
    architecture: process.arch,
    processors: os.availableParallelism(),
    memory_bytes: os.totalmem(),
    locale: app.getLocale(),
    time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
    is_packaged: app.isPackaged,
    gpu_compositing: app.getGPUFeatureStatus().gpu_compositing,
  };
}

/** The file may go to strangers, so it says that there is an address, and not which. */
function describePolicy({ team_portal: portal, update_feed: feed, ...rest }: Policy): object {
  return { ...rest, presets_team_portal: Boolean(portal), names_update_feed: Boolean(feed) };
}

/** A workspace that is broken is the usual reason to ask, so it must not fail the rest. */
async function describeWorkspace(workspace: Workspace): Promise<object> {
  const { kind, portal, team } = workspace;
  const details = team ? describeTeam(workspace) : describeStore(workspace);
  const described = await details.catch((error: unknown) => ({ fault: faultOf(error) }));
  return { kind, key_source: await portal.keySource(), ...described };
}

async function describeTeam({ portal, offline }: Workspace): Promise<object> {
  const status = await (await offline)?.account?.status();
  return {
    is_signed_in: portal.isStarted,
    offline: status && {
      is_reachable: status.outage === null,
      is_on_disk: status.isOnDisk,
      current_at: status.currentAt,
      cache_bytes: status.cacheBytes,
      copy_bytes: status.copyBytes,
      outbox: status.outbox.map(({ state }) => state),
    },
  };
}

async function describeStore(workspace: Workspace): Promise<object> {
  const store = storeSummarySchema.parse(await workspace.request('/v0/admin/store'));
  const { data } = collectorListSchema.parse(await workspace.request('/v0/collectors'));
  return { ...store, collectors: Object.fromEntries(data.map((each) => [each.name, each.health])) };
}
