import type { WINDOW_REQUESTS } from '#shared/ipc/windows.ts';
import type { Answers } from './sender.ts';

export function windowAnswers(): Answers<typeof WINDOW_REQUESTS> {
  return {
    'ticket:open-window': (id, { workspace }) => workspace.windows.showSide({ kind: 'alert', id }),
    'window:open': (content, { workspace }) => workspace.windows.showSide(content),
    'queue:lead': (id, { workspace }) => workspace.windows.broadcast('queue:lead-changed', id),
  };
}
