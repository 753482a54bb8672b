import { defaultDataFolder, workspaceFolder } from '#disk/data-folder.ts';
import { readPolicy } from '#disk/policy-file.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import type { CollectorHost } from '#portal/collectors/host.ts';
import { nodeHost } from '#portal/collectors/node-host.ts';
import type { Portal } from '#portal/portal.ts';
import { APP_ORIGIN } from '#shared/ipc.ts';
import { refusalOf } from '#shared/policy.ts';
import type { DatabaseAccess } from '#shared/portal-messages.ts';

export interface CommonOptions {
  data?: string;
  json?: boolean;
}

/** Sends one request as the owner. The path follows `/api`. */
export type Send = (path: string, init?: RequestInit) => Promise<Response>;

export function localFolder({ data }: CommonOptions): string {
  return workspaceFolder(data ?? defaultDataFolder(), 'local');
}

export async function unlockLocalDatabase(options: CommonOptions): Promise<DatabaseAccess> {
  const createInKeychain = options.data === undefined;
  return (await unlockWorkspace(localFolder(options), { createInKeychain })).database;
}

/** Why the machine's policy lets no collector run, if it does not. */
export function collectorRefusal(): string | undefined {
  return refusalOf(readPolicy(process.env.WATCHFLOOR_POLICY), 'collectors');
}

export async function openLocalPortal(
  options: CommonOptions,
  host?: Partial<CollectorHost>,
): Promise<Portal> {
  // Opening the desktop needs none of the portal, so it is loaded only here.
  const { openPortal } = await import('#portal/portal.ts');
  return openPortal(
    {
      database: await unlockLocalDatabase(options),
      workerFile: new URL('portal-worker.js', import.meta.url),
    },
    nodeHost({ ...host, refusal: collectorRefusal() }),
  );
}

/** Opens the workspace's file in this process, and closes it once the work it caused has ended. */
export async function withLocalPortal<Result>(
  options: CommonOptions,
  work: (send: Send) => Promise<Result>,
): Promise<Result> {
  const { LOCAL_OWNER } = await import('#portal/store/scope.ts');
  const portal = await openLocalPortal(options);
  try {
    const result = await work((path, init) =>
      portal.fetch(new Request(`${APP_ORIGIN}/api${path}`, init), LOCAL_OWNER),
    );
    await portal.idle();
    return result;
  } finally {
    await portal.close();
  }
}
