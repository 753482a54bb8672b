import type { IconName } from '@blueprintjs/core';
import * as routes from '#renderer/entities/record-routes.ts';
import { INTELLIGENCE_PATH } from '#renderer/entities/report-address.ts';
import type { NotificationArea } from '#shared/api/notifications.ts';

/** Each route lists exactly the tickets that its area counts. */
export const AREAS: Record<NotificationArea, { text: string; icon: IconName; route: string }> = {
  alerts: { text: 'New alerts', icon: 'inbox', route: `${routes.ALERT_LIST_ROUTE}?status=new` },
  vulnerabilities: {
    text: 'New vulnerability alerts',
    icon: 'shield',
    route: `${routes.VULNERABILITIES_ROUTE}?status=new`,
  },
  finished_intel: {
    text: 'Unread finished intelligence',
    icon: 'document',
    route: `${INTELLIGENCE_PATH}?unread=true`,
  },
  raw_intel: {
    text: 'Unread raw intelligence',
    icon: 'clipboard',
    route: `${INTELLIGENCE_PATH}?tab=raw&unread=true`,
  },
  takedowns: {
    text: 'Takedowns with news',
    icon: 'disable',
    route: `${routes.TAKEDOWN_LIST_ROUTE}?unread=true`,
  },
  requests: {
    text: 'Service requests with news',
    icon: 'chat',
    route: `${routes.REQUEST_LIST_ROUTE}?unread=true`,
  },
};
