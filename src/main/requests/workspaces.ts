import { APP_ORIGIN } from '#shared/ipc.ts';
import { isAppLink } from '#shared/app-link.ts';
import type { WORKSPACE_REQUESTS } from '#shared/ipc/workspaces.ts';
import { parsePastedLink, samlCodeOf } from '../team/portal-link.ts';
import { mayDiscard } from '../windows/unsaved-work.ts';
import type { Workspaces } from '../workspaces.ts';
import type { Answers } from './sender.ts';

export function workspaceAnswers(workspaces: Workspaces): Answers<typeof WORKSPACE_REQUESTS> {
  const { list, proxyLogins } = workspaces;
  return {
    'workspace:list': (_, { workspace }) => ({
      current: list.get(workspace.id),
      entries: list.entries,
    }),
    'workspace:switch': async (id) => {
      await workspaces.switchTo(id);
    },
    'workspace:add': ({ address, name }) => workspaces.join(parsePastedLink(address), name),
    'workspace:rename': ({ id, name }) => workspaces.rename(id, name),
    'workspace:remove': (id) => workspaces.remove(id),
    'workspace:count-unsent': async (id) => (await workspaces.open(id).offline)?.unsentCount() ?? 0,
    'workspace:sign-out': async (_, { workspace: { team, windows } }) => {
      if (!(await mayDiscard(windows.all, 'sign out'))) return;
      await team?.signOut();
      // A new page has no query cache and no drafts.
      await windows.main?.loadURL(`${APP_ORIGIN}/login`);
      windows.main?.webContents.navigationHistory.clear();
    },
    'saml:start': ({ username, rememberMe }, { workspace }) =>
      workspace.saml.start(username, rememberMe),
    'saml:finish': (pasted, { workspace }) => {
      const text = pasted.trim();
      const code = isAppLink(text) ? samlCodeOf(parsePastedLink(text)) : text;
      return workspace.saml.finish(code ?? text);
    },
    'saml:cancel': (_, { workspace }) => workspace.saml.cancel(),
    'proxy:read-question': () => proxyLogins.question,
    'proxy:answer': (login) => proxyLogins.answer(login),
  };
}
