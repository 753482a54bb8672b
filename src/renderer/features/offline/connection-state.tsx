import { Button, Tag } from '@blueprintjs/core';
import { useSetAtom } from 'jotai';
import type { ReactNode } from 'react';
import { useOfflineStatus } from '#renderer/api/offline.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { formatBadge } from '#renderer/ui/formats.ts';
import { isOutboxOpenAtom, needsChoice } from './outbox-state.ts';

/** The header's word on a team portal's connection. It opens the outbox. */
export function ConnectionState(): ReactNode {
  const status = useOfflineStatus();
  const setOpen = useSetAtom(isOutboxOpenAtom);
  const open = (): void => setOpen(true);
  useCommands(
    status ? [{ title: 'Open the outbox', group: 'Workspace', icon: 'inbox', run: open }] : [],
  );
  if (!status) return null;

  const { outage, outbox } = status;
  const word = outage ? 'Offline' : 'Online';
  const unsent = outbox.length > 0 && (
    <Tag round intent={outbox.some(needsChoice) ? 'danger' : 'warning'}>
      {formatBadge(outbox.length)}
    </Tag>
  );
  return (
    <Button
      variant="minimal"
      icon={outage ? 'offline' : 'cloud'}
      intent={outage ? 'warning' : 'none'}
      text={word}
      endIcon={unsent || undefined}
      title="Connection and outbox"
      aria-label={`${word}, ${outbox.length} in the outbox`}
      onClick={open}
    />
  );
}
