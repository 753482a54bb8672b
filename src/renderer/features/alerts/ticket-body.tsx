import { Tag } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { SubcategoryIcon } from '#renderer/entities/subcategory-icon.tsx';
import { CollectedText, ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { formatDay, formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { PriorityTag, StatusTag, TlpTag } from '#renderer/ui/tags.tsx';
import frame from '#renderer/ui/ticket-frame.module.css';
import { isSnoozed, stateOf } from '#shared/alert-changes.ts';
import type { Alert, Evidence } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { TicketActivity, TicketNotes } from './ticket-activity.tsx';
import { TicketIndicators } from './ticket-indicators.tsx';
import { TicketOverview } from './ticket-overview.tsx';
import { RelatedTickets } from './ticket-related.tsx';
import styles from './ticket.module.css';

export function TicketHeading({ alert }: { alert: Alert }): ReactElement {
  const { snoozed_until: wakesAt } = alert;
  const { assignee } = stateOf(alert);
  return (
    <>
      <Row>
        <PriorityTag priority={alert.priority} />
        <StatusTag status={alert.status} />
        {assignee && (
          <Tag minimal icon="person">
            {assignee}
          </Tag>
        )}
        {wakesAt && isAsleep(alert) && (
          <Tag minimal icon="moon">
            Snoozed until {formatTime(wakesAt)}
          </Tag>
        )}
        <TlpTag tlp={alert.tlp} />
        <span className={styles.kind}>
          <SubcategoryIcon subcategory={alert.subcategory} size={14} />
          <Muted>Alert #{alert.id}</Muted>
        </span>
      </Row>
      <h2 className={frame.title} dir="auto">
        {defangText(alert.name)}
      </h2>
    </>
  );
}

function isAsleep(alert: Alert): boolean {
  return isSnoozed(alert, Date.now());
}

interface Props {
  alert: Alert;
  /** Whether to fetch what the alert itself does not hold: sightings and related tickets. */
  mayLoad?: boolean;
}

/** All that a ticket says. What loads later has a fixed place or comes last, so nothing jumps. */
export function TicketBody({ alert, mayLoad = true }: Props): ReactElement {
  const { activities } = stateOf(alert);
  return (
    <>
      {alert.reasons.length > 0 && (
        <Section title="Why it matched">
          <ul className={styles.reasons}>
            {alert.reasons.map((reason) => (
              <li key={reason}>{defangText(reason)}</li>
            ))}
          </ul>
        </Section>
      )}
      <TicketNotes activities={activities} />
      {alert.description && (
        <Section title="Description">
          <CollectedText text={alert.description} />
        </Section>
      )}
      <TicketIndicators alert={alert} mayLoad={mayLoad} />
      {alert.evidence.length > 0 && <EvidenceSection evidence={alert.evidence} />}
      <TicketOverview alert={alert} />
      <TicketActivity activities={activities} />
      <RelatedTickets alert={alert} mayLoad={mayLoad} />
    </>
  );
}

function EvidenceSection({ evidence }: { evidence: Evidence[] }): ReactElement {
  return (
    <Section title="Evidence">
      <Facts>
        {[...Map.groupBy(evidence, ({ label }) => label)].map(([label, lines]) => (
          <Fact key={label} label={label}>
            {lines.map((line) => (
              <div key={line.value}>{valueOf(line)}</div>
            ))}
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}

function valueOf({ kind, value }: Evidence): ReactNode {
  if (kind === 'link') return <ReferenceLink url={value} />;
  if (kind === 'day') return formatDay(value);
  return kind === 'time' ? formatTime(value) : defangText(value);
}
