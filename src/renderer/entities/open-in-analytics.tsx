import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { usePermission } from '#renderer/api/access.ts';
import { analyticsRoute, type AnalyticsPlace } from '#shared/analytics-address.ts';

export function OpenInAnalytics(place: AnalyticsPlace): ReactNode {
  const navigate = useNavigate();
  if (!usePermission('analytics')) return null;
  return (
    <Button
      variant="minimal"
      icon="timeline-bar-chart"
      text="Open in Analytics"
      onClick={() => void navigate(analyticsRoute(place))}
    />
  );
}
