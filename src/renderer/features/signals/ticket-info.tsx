import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { ALERTS } from '#renderer/api/alerts.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { AlertLink } from '#renderer/entities/alert-link.tsx';
import { EntityPill } from '#renderer/entities/entity-pills.tsx';
import { SourceReliability } from '#renderer/entities/report-source.tsx';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { PriorityTag, StatusTag } from '#renderer/ui/tags.tsx';
import type { Signal } from '#shared/api/signals.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import styles from './signal.module.css';

const MOST_ALERTS = 50;

export function TicketInfo({ signal }: { signal: Signal }): ReactElement {
  const { source: name, source_id: id } = signal.catalog;
  const filter = `signal_id:${quoted(signal.id)}`;
  const alerts = useQuery(listQuery(ALERTS, { filter, length: MOST_ALERTS }));
  return (
    <Section title="Ticket info">
      <Facts>
        <Fact label="Source">
          {name && id && (
            <Row>
              <EntityPill pill={{ collection: 'sources', id, name }} />
              <SourceReliability id={id} />
            </Row>
          )}
        </Fact>
        <Fact label="Alerts">
          <Loaded query={alerts}>
            {({ data }) =>
              data.length === 0 ? (
                <Muted>It has raised no alert</Muted>
              ) : (
                data.map((alert) => <RaisedAlert key={alert.id} alert={alert} />)
              )
            }
          </Loaded>
        </Fact>
      </Facts>
    </Section>
  );
}

function RaisedAlert({ alert }: { alert: Alert }): ReactElement {
  return (
    <div className={styles.alert}>
      <AlertLink id={alert.id}>
        #{alert.id} {defangText(alert.name)}
      </AlertLink>
      <Row>
        <PriorityTag priority={alert.priority} />
        <StatusTag status={alert.status} />
      </Row>
    </div>
  );
}
