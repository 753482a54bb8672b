import { Button } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import { TICKET_KEPT_MS } from '#renderer/api/alerts.ts';
import { lookupQuery } from '#renderer/api/lookup.ts';
import { HitList } from '#renderer/entities/hit-list.tsx';
import { IndicatorList } from '#renderer/entities/indicator-list.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { Popover } from '#renderer/ui/popover.tsx';
import { indicatorsOf } from '#shared/alert-indicators.ts';
import type { Indicator } from '#shared/api/indicators.ts';
import type { LookupRow } from '#shared/api/lookup.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { countOf } from '#shared/words.ts';
import styles from './ticket.module.css';

/** Opening a ticket must stay cheap. The rest are looked up from their own rows. */
const MOST_LOOKED_UP = 200;

interface Props {
  alert: Alert;
  mayLoad: boolean;
}

export function TicketIndicators({ alert, mayLoad }: Props): ReactNode {
  const indicators = useMemo(() => indicatorsOf(alert.iocs), [alert.iocs]);
  const known = indicators.filter(({ type }) => type !== 'other').slice(0, MOST_LOOKED_UP);
  const text = known.map(({ value }) => value).join('\n');
  const { data: lookup, isError } = useQuery({
    ...lookupQuery(text, { text, types: {} }),
    gcTime: TICKET_KEPT_MS,
    enabled: mayLoad && known.length > 0,
  });
  if (indicators.length === 0) return null;

  const rows = new Map(lookup?.data.map((row) => [row.value, seenElsewhere(row, alert)]));
  const sightingsOf = ({ type, value }: Indicator): ReactNode => {
    const row = rows.get(value);
    if (!row) return isError && type !== 'other' && <Muted>Could not check</Muted>;
    if (row.total === 0) return <Muted>No other sightings</Muted>;
    return <Sightings row={row} />;
  };
  return (
    <IndicatorList
      indicators={indicators}
      tlp={null}
      about={(indicator) => <span className={styles.sightings}>{sightingsOf(indicator)}</span>}
    />
  );
}

/** The alert itself and the signal that raised it are not news. */
function seenElsewhere(row: LookupRow, alert: Alert): LookupRow {
  const hits = row.hits.filter(({ id }) => id !== alert.id && id !== alert.signal_id);
  return { ...row, hits, total: row.total - (row.hits.length - hits.length) };
}

function Sightings({ row }: { row: LookupRow }): ReactElement {
  const hits = (
    <div className={styles.hits} role="group" aria-label="Other sightings">
      <HitList row={row} />
    </div>
  );
  return (
    <Popover content={hits} placement="bottom-end">
      <Button
        size="small"
        variant="minimal"
        intent="primary"
        endIcon="caret-down"
        text={countOf(row.total, 'other sighting')}
      />
    </Popover>
  );
}
