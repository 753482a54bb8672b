import { SegmentedControl } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ALERT_LIST_ROUTE, TAKEDOWN_LIST_ROUTE } from './record-routes.ts';

const ROUTES = { alerts: ALERT_LIST_ROUTE, takedowns: TAKEDOWN_LIST_ROUTE };

const LISTS = [
  { value: ROUTES.alerts, label: 'Alerts' },
  { value: ROUTES.takedowns, label: 'Takedowns' },
];

/** Switches between the two lists of Incident Management. */
export function IncidentTabs({ current }: { current: keyof typeof ROUTES }): ReactElement {
  const navigate = useNavigate();
  return (
    <SegmentedControl
      size="small"
      intent="primary"
      aria-label="Ticket type"
      options={LISTS}
      value={ROUTES[current]}
      onValueChange={(route) => route !== ROUTES[current] && void navigate(route)}
    />
  );
}
