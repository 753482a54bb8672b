import { SegmentedControl } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';
import { thresholdSchema, type Threshold } from '#shared/ipc/windows.ts';

const THRESHOLDS: { value: Threshold; label: string }[] = [
  { value: 'off', label: 'Off' },
  { value: 'critical', label: 'Critical' },
  { value: 'high', label: 'High and above' },
  { value: 'medium', label: 'Medium and above' },
];

/** Which new alerts of this workspace the system announces. */
export function ThresholdChoice(): ReactElement {
  const query = useQuery({
    queryKey: ['threshold'],
    queryFn: () => askDesktop('notifications:read-threshold', undefined),
  });
  const choose = (value: string): void =>
    void askDesktop('notifications:set-threshold', thresholdSchema.parse(value)).then(
      () => query.refetch(),
      showError,
    );
  return (
    <SegmentedControl
      inline
      size="small"
      aria-label="Notifications"
      options={THRESHOLDS}
      value={query.data ?? ''}
      onValueChange={choose}
    />
  );
}
