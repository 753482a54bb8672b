import type { UPKEEP_REQUESTS } from '#shared/ipc/upkeep.ts';
import { saveDiagnostics, type Installation } from '../diagnostics/diagnostics.ts';
import { log } from '../diagnostics/log.ts';
import { noteUnsaved } from '../windows/unsaved-work.ts';
import type { Answers } from './sender.ts';

export function upkeepAnswers(installation: Installation): Answers<typeof UPKEEP_REQUESTS> {
  const { policy, updates } = installation;
  return {
    'window:report-unsaved': (work, { window }) => noteUnsaved(window, work),
    'window:report-fault': (fault) => log({ event: 'error', source: 'window', fault }),
    'updates:read-status': () => updates.status,
    'updates:check': () => updates.check(),
    'updates:restart': () => updates.restart(),
    'policy:read': () => policy,
    'diagnostics:save': (_, { window }) => saveDiagnostics(window, installation),
  };
}
