import type { ReactElement, ReactNode } from 'react';
import { EntityPills, pillsOrNothing } from '#renderer/entities/entity-pills.tsx';
import { CollectedText, Indicator, ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { asLabel, formatDay, formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { PriorityTag, StatusTag, TlpTag } from '#renderer/ui/tags.tsx';
import { indicatorLines, type Activity, type Alert, type Evidence } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import frame from '#renderer/ui/ticket-frame.module.css';
import { unique } from '#shared/words.ts';
import styles from './ticket.module.css';

const ACTIVITY_TEXTS: Record<Activity['type'], string> = {
  created: 'raised the alert',
  updated: 'updated the evidence',
  new: 'set it back to new',
  acknowledged: 'acknowledged it',
  resolved: 'resolved it',
  note: 'added a note',
  takedown: 'Takedown',
  assigned: 'changed the assignee',
};

export function TicketHeading({ alert }: { alert: Alert }): ReactElement {
  return (
    <>
      <Row>
        <PriorityTag priority={alert.priority} />
        <StatusTag status={alert.status} />
        <TlpTag tlp={alert.tlp} />
        <Muted>Alert #{alert.id}</Muted>
      </Row>
      <h2 className={frame.title} dir="auto">
        {defangText(alert.name)}
      </h2>
    </>
  );
}

/** All that a ticket says. The screen and the PDF show the same. */
export function TicketBody({ alert }: { alert: Alert }): ReactElement {
  const indicators = indicatorLines(alert.iocs);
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
      {alert.description && (
        <Section title="Description">
          <CollectedText text={alert.description} />
        </Section>
      )}
      {alert.evidence.length > 0 && <EvidenceSection evidence={alert.evidence} />}
      <Overview alert={alert} />
      {indicators.length > 0 && (
        <Section title="Indicators">
          {unique(indicators).map((value) => (
            <Indicator key={value} value={value} />
          ))}
        </Section>
      )}
      <History activities={alert.client_state.flatMap((state) => state.activities)} />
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

function Overview({ alert }: { alert: Alert }): ReactElement {
  const related = [...alert.threat_actors, ...alert.malware_kits, ...alert.vulnerabilities];
  const assignee = alert.client_state[0]?.assignee;
  return (
    <Section title="Overview">
      <Facts>
        <Fact label="Category">
          {[alert.category, alert.subcategory].filter(Boolean).join(' › ')}
        </Fact>
        <Fact label="Raised">{alert.created_at && formatTime(alert.created_at)}</Fact>
        {assignee && <Fact label="Assignee">{assignee}</Fact>}
        {alert.rule && <Fact label="Sources">{pillsOrNothing(alert.sources)}</Fact>}
        {related.length > 0 && (
          <Fact label="Related">
            <EntityPills pills={related} />
          </Fact>
        )}
      </Facts>
    </Section>
  );
}

function History({ activities }: { activities: Activity[] }): ReactElement {
  const newestFirst = activities.map((activity, place) => ({ ...activity, place })).toReversed();
  return (
    <Section title="Activity">
      <Facts>
        {newestFirst.map(({ type, author, created_at: time, detail, place }) => (
          <Fact key={place} label={formatTime(time)}>
            <span>
              {author} {ACTIVITY_TEXTS[type]}
              {detail && `: ${type === 'resolved' ? asLabel(detail) : defangText(detail)}`}
            </span>
          </Fact>
        ))}
      </Facts>
    </Section>
  );
}
