import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { thresholdSchema, type Threshold } from '#shared/ipc/windows.ts';
import { DesktopChoice } from './desktop-choice.tsx';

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
  return (
    <DesktopChoice
      label="Notifications"
      options={THRESHOLDS}
      value={query.data}
      save={(value) => askDesktop('notifications:set-threshold', thresholdSchema.parse(value))}
      onSaved={() => query.refetch()}
    />
  );
}
