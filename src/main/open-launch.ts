import { importPaths } from './imports.ts';
import type { Launch } from './launch-arguments.ts';
import type { Workspaces } from './workspaces.ts';

/** Does what one start of the app asks for. */
export async function openLaunch(workspaces: Workspaces, { paths, route }: Launch): Promise<void> {
  // Files given on the command line are real, so they never go into the sample.
  const workspace = paths.length > 0 ? await workspaces.switchTo('local') : workspaces.current;
  // The portal starts while the window loads, not after it.
  void workspace.portal.keySource();
  workspace.windows.showMain({ route });
  await importPaths(workspace, paths);
}
