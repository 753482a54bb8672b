import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import type { WatchedSupplier } from '#shared/api/suppliers.ts';
import { countOf } from '#shared/words.ts';
import { supplierAlertsRoute } from './supplier-links.ts';

export function OpenAlerts({ supplier }: { supplier: WatchedSupplier }): ReactElement {
  if (supplier.open_alerts === 0) return <Muted>None</Muted>;
  return (
    <Row>
      <PriorityTag priority={supplier.priority} />
      <Link to={supplierAlertsRoute(supplier)}>{countOf(supplier.open_alerts, 'alert')}</Link>
    </Row>
  );
}
