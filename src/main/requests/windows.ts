import type { WINDOW_REQUESTS } from '#shared/ipc/windows.ts';
import type { Answers } from './sender.ts';

export function windowAnswers(): Answers<typeof WINDOW_REQUESTS> {
  return {
    'ticket:open-window': (id, { workspace }) => workspace.windows.showTicket(id),
  };
}
