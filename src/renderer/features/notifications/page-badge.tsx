import { Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { notificationsQuery } from '#renderer/api/notifications.ts';
import { formatBadge } from '#renderer/ui/formats.ts';
import { NOTIFICATION_AREAS } from '#shared/api/notifications.ts';
import { AREAS } from './areas.ts';

/** How much is new or unread on one page of the menu. Only new alerts call for attention. */
export function PageBadge({ route }: { route: string }): ReactNode {
  const counts = useQuery(notificationsQuery).data?.counts ?? {};
  const areas = NOTIFICATION_AREAS.filter((area) => AREAS[area].route.startsWith(`${route}?`));
  const count = areas.reduce((sum, area) => sum + (counts[area] ?? 0), 0);
  if (count === 0) return null;
  const isAlerts = areas.includes('alerts');
  return (
    <Tag
      round
      minimal={!isAlerts}
      intent={isAlerts ? 'primary' : 'none'}
      htmlTitle={areas.map((area) => AREAS[area].text).join(', ')}
    >
      {formatBadge(count)}
    </Tag>
  );
}
