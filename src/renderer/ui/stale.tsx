import { use, type ReactElement, type ReactNode } from 'react';
import { CommandLayer } from './commands.ts';

/** No dialog holds this layer, so its commands are never on top. */
const OUT_OF_REACH = { current: null };

/** What stays on screen until its successor has loaded. A key that is meant for that must not hit it. */
export function Stale({ when, children }: { when: boolean; children: ReactNode }): ReactElement {
  const layer = use(CommandLayer);
  return <CommandLayer value={when ? OUT_OF_REACH : layer}>{children}</CommandLayer>;
}
