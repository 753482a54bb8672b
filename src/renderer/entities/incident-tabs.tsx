import type { ReactElement } from 'react';
import { RouteTabs } from '#renderer/ui/route-tabs.tsx';
import { ALERT_LIST_ROUTE, TAKEDOWN_LIST_ROUTE } from './record-routes.ts';

const ROUTES = { alerts: ALERT_LIST_ROUTE, takedowns: TAKEDOWN_LIST_ROUTE };

const LISTS = [
  { value: ROUTES.alerts, label: 'Alerts' },
  { value: ROUTES.takedowns, label: 'Takedowns' },
];

/** Switches between the two lists of Incident Management. */
export function IncidentTabs({ current }: { current: keyof typeof ROUTES }): ReactElement {
  return <RouteTabs label="Ticket type" tabs={LISTS} current={ROUTES[current]} />;
}
