import type { ReactElement } from 'react';
import type { CitedTechnique, ReportDetail } from '#renderer/api/reports.ts';
import { ENTITY_KINDS, labelOf } from '#renderer/entities/entity-kinds.ts';
import { EntityPill, EntityPills, type Pill } from '#renderer/entities/entity-pills.tsx';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import type { Reference } from '#shared/api/basics.ts';
import { describeCounts } from '#renderer/entities/indicator-types.ts';
import styles from './report.module.css';

const PILLS_SHOWN = 12;
const KINDS = ['threat_actors', 'malware_kits', 'vulnerabilities', 'companies'] as const;

export function RelatedEntries({ report }: { report: ReportDetail }): ReactElement | null {
  if (!hasEntries(report)) return null;
  return (
    <Section title="Related">
      <Facts>
        <Entries report={report} />
      </Facts>
    </Section>
  );
}

/** Stands in for the text of a report that has none. It says only what the report links to. */
export function Outline({ report }: { report: ReportDetail }): ReactElement {
  const counts = describeCounts(report.indicators);
  const hasContent = hasEntries(report) || counts.length > 0;
  return (
    <Section title="Outline">
      <p>
        <Muted>
          {hasContent
            ? 'This report has no text. It holds the following.'
            : 'This report has no text, related entries or indicators.'}
        </Muted>
      </p>
      <Facts>
        <Entries report={report} />
        {counts.length > 0 && <Fact label="Indicators">{counts}</Fact>}
      </Facts>
    </Section>
  );
}

function hasEntries(report: ReportDetail): boolean {
  return report.attcks.length > 0 || KINDS.some((kind) => report[kind].length > 0);
}

function Entries({ report }: { report: ReportDetail }): ReactElement {
  return (
    <>
      {KINDS.filter((kind) => report[kind].length > 0).map((kind) => (
        <Fact key={kind} label={ENTITY_KINDS[kind].plural}>
          <EntityPills pills={report[kind].map(pillFor)} limit={PILLS_SHOWN} />
        </Fact>
      ))}
      {report.attcks.length > 0 && <Techniques techniques={report.attcks} />}
    </>
  );
}

function Techniques({ techniques }: { techniques: CitedTechnique[] }): ReactElement {
  const live = techniques
    .filter((technique) => !isRetired(technique))
    .toSorted((first, second) => labelOf(first).localeCompare(labelOf(second)));
  const retired = techniques.filter(isRetired);
  return (
    <Fact label={ENTITY_KINDS.attcks.plural}>
      <div className={styles.stack}>
        {live.length > 0 && <EntityPills pills={live.map(pillFor)} limit={PILLS_SHOWN} />}
        {retired.map((technique) => (
          <Row key={technique.id}>
            <EntityPill pill={pillFor(technique)} />
            <Muted>
              {technique.status}
              {technique.replaced_by.length > 0 && ', replaced by'}
            </Muted>
            {technique.replaced_by.map((successor) => (
              <EntityPill key={successor.id} pill={pillFor(successor)} />
            ))}
          </Row>
        ))}
      </div>
    </Fact>
  );
}

function isRetired({ status }: CitedTechnique): boolean {
  return status === 'revoked' || status === 'deprecated';
}

function pillFor(entry: Reference): Pill {
  return { collection: entry.collection, id: entry.id, name: labelOf(entry) };
}
