import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showWarning } from '#renderer/ui/toasts.ts';
import { describeUpdate } from '#shared/update-status.ts';
import styles from './about.module.css';
import { useUpdateStatus } from './update-status.ts';

/** There only while an update waits. It never interrupts. */
export function RestartButton(): ReactNode {
  const status = useUpdateStatus();
  const restart = useMutation({
    mutationFn: () => askDesktop('updates:restart', undefined),
    onError: showWarning,
  });
  if (status?.state !== 'ready') return null;
  return (
    <Button
      className={styles.restart}
      size="small"
      variant="outlined"
      intent="primary"
      icon="updated"
      text="Restart to update"
      title={describeUpdate(status)}
      loading={restart.isPending}
      onClick={() => restart.mutate()}
    />
  );
}
