import { dialog, type BrowserWindow } from 'electron';
import { messageOf } from '#shared/api-error.ts';
import { importPaths } from './imports.ts';
import type { Launch } from './launch-arguments.ts';
import { portalLinkOf, samlCodeOf, type PortalLink } from './team/portal-link.ts';
import { notStartedHere } from './team/saml-sign-in.ts';
import type { Workspace } from './workspace.ts';
import type { Workspaces } from './workspaces.ts';

/** Does what one start of the app asks for. */
export async function openLaunch(workspaces: Workspaces, { paths, route }: Launch): Promise<void> {
  try {
    const link = route && portalLinkOf(route);
    if (link) await followPortalLink(workspaces, link);
    // Files given on the command line are real and private, so they go to this computer's own.
    else if (paths.length > 0) await importPaths(show(await workspaces.switchTo('local')), paths);
    else show(workspaces.current, route);
  } catch (error) {
    show(workspaces.current).windows.tellMain('desktop:problem', messageOf(error));
  }
}

function show(workspace: Workspace, route?: string): Workspace {
  // The portal starts while the window loads, not after it.
  void workspace.portal.keySource();
  workspace.windows.showMain({ route });
  workspace.followChanges();
  return workspace;
}

async function followPortalLink(workspaces: Workspaces, link: PortalLink): Promise<void> {
  const known = workspaces.list.findByAddress(link.address);
  const code = samlCodeOf(link);
  if (code !== undefined) {
    if (known?.id !== workspaces.current.id) throw notStartedHere();
    await show(workspaces.current).saml.finish(code);
  } else if (known || (await confirmPortal(workspaces.current.windows.showMain(), link))) {
    await workspaces.join(link);
  }
}

/** Any web page can send a link, so nothing is sent to a new portal before the analyst agrees. */
async function confirmPortal(parent: BrowserWindow, { address }: PortalLink): Promise<boolean> {
  const { response } = await dialog.showMessageBox(parent, {
    type: 'question',
    message: `Add the team portal at ${new URL(address).host}?`,
    detail: `A link leads to ${address}, which is not one of your workspaces. Add it only if you know that it is your team's.`,
    buttons: ['Add portal', 'Cancel'],
    defaultId: 1,
    cancelId: 1,
  });
  return response === 0;
}
