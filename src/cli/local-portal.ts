import { defaultDataFolder, workspaceFolder } from '#disk/data-folder.ts';
import { unlockWorkspace } from '#keychain/unlock-workspace.ts';
import { APP_ORIGIN } from '#shared/ipc.ts';

export interface CommonOptions {
  data?: string;
  json?: boolean;
}

/** Sends one request as the owner. The path follows `/api`. */
export type Send = (path: string, init?: RequestInit) => Promise<Response>;

/** Opens the workspace's file in this process, and closes it once the work it caused has ended. */
export async function withLocalPortal<Result>(
  { data }: CommonOptions,
  work: (send: Send) => Promise<Result>,
): Promise<Result> {
  // Opening the desktop needs none of the portal, so it is loaded only here.
  const { openPortal } = await import('#portal/portal.ts');
  const { LOCAL_OWNER } = await import('#portal/store/scope.ts');

  const folder = workspaceFolder(data ?? defaultDataFolder(), 'local');
  const { database } = await unlockWorkspace(folder, { createInKeychain: data === undefined });
  const portal = await openPortal({
    database,
    workerFile: new URL('portal-worker.js', import.meta.url),
  });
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
