import { Button, Icon } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useSetAtom } from 'jotai';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { useOfflineStatus } from '#renderer/api/offline.ts';
import { formatDuration, formatTime } from '#renderer/ui/formats.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import type { OfflineStatus } from '#shared/ipc/offline.ts';
import { countOf } from '#shared/words.ts';
import styles from './offline.module.css';
import { OutboxDialog } from './outbox-dialog.tsx';
import { isOutboxOpenAtom, needsChoice } from './outbox-state.ts';

/** Says in every window that what it shows may be old, or that a change of the analyst's is stuck. */
export function OfflineBanner(): ReactNode {
  const status = useOfflineStatus();
  if (!status) return null;
  const isNeeded = status.outage !== null || status.outbox.some(needsChoice);
  return (
    <>
      {isNeeded && <Banner status={status} />}
      <OutboxDialog status={status} />
    </>
  );
}

function Banner({ status }: { status: OfflineStatus }): ReactElement {
  const { outage, outbox, currentAt } = status;
  const setOpen = useSetAtom(isOutboxOpenAtom);
  const retry = useMutation({ mutationFn: () => askDesktop('offline:reconnect', undefined) });
  const stuck = outbox.filter(needsChoice).length;
  return (
    <div className={styles.banner} role="status" aria-label="Connection">
      <Icon icon={outage ? 'offline' : 'warning-sign'} size={12} />
      <span title={outage ?? undefined}>
        {outage && <Age currentAt={currentAt} />}
        {stuck > 0 && <b>{countOf(stuck, 'change needs', 'changes need')} your choice.</b>}
      </span>
      {outbox.length > 0 && (
        <Button
          size="small"
          variant="minimal"
          text={`Outbox (${outbox.length})`}
          onClick={() => setOpen(true)}
        />
      )}
      {outage && (
        <Button
          size="small"
          variant="minimal"
          text="Try now"
          loading={retry.isPending}
          onClick={() => retry.mutate()}
        />
      )}
    </div>
  );
}

function Age({ currentAt }: { currentAt: string | null }): ReactElement {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS / 2);
    return () => clearInterval(timer);
  }, []);
  if (!currentAt) return <b>You are offline, and this computer has no whole copy yet. </b>;

  const age = now - Date.parse(currentAt);
  const ago = age < MINUTE_MS ? 'under a minute' : formatDuration(age / 1000);
  return (
    <>
      <b>You are offline.</b> Data is from {formatTime(currentAt)} ({ago} ago). Signals are as you
      last saw them.{' '}
    </>
  );
}
