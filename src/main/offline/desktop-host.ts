import { dialog } from 'electron';
import { PortalSupervisor } from '../local-portal/portal-supervisor.ts';
import type { Upstream } from '../proxy/api-proxy.ts';
import type { WorkspaceWindows } from '../windows/workspace-windows.ts';
import type { OfflineHost } from './offline-account.ts';

/** The offline layer's only ties to Electron. */
export function desktopHost(remote: Upstream, windows: WorkspaceWindows): OfflineHost {
  return {
    remote,
    startCopy: (access) => new PortalSupervisor(access, () => undefined),
    onDataChanged: () => windows.portalChanged('all'),
    onStatusChanged: () => windows.broadcast('offline:changed', undefined),
    onProblem: (message) => void dialog.showMessageBox({ type: 'warning', message }),
    confirmMemoryOnly,
  };
}

async function confirmMemoryOnly(): Promise<boolean> {
  const { response } = await dialog.showMessageBox({
    type: 'warning',
    message: 'Keep this change until the portal is back?',
    detail:
      'This computer has no keychain, so changes made offline cannot be saved. They are lost if Watchfloor closes before it can send them.',
    buttons: ['Keep it until I quit', 'Cancel'],
    defaultId: 0,
    cancelId: 1,
  });
  return response === 0;
}
