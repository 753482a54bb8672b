import { Icon } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import type { Relevancy, Target } from '#shared/api/record.ts';
import { countOf } from '#shared/words.ts';
import styles from './entities.module.css';
import { EntityPill, EntityPills } from './entity-pills.tsx';

const OTHER_TARGETS_SHOWN = 5;

function targetsOf(record: Relevancy): Target[] {
  return [
    ...record.relevant_locations,
    ...record.relevant_technologies,
    ...record.relevant_industry_sectors,
  ];
}

function evidenceFor({ evidence }: Target): string {
  const phrases = evidence.map(({ kind, count }) => {
    if (kind === 'stated') return 'stated by a source';
    return countOf(count, kind === 'victims' ? 'leak-site victim' : 'report');
  });
  return phrases.join(', ');
}

/** One line for a table: what matches, or why nothing does. */
export function RelevancySummary({ record }: { record: Relevancy }): ReactElement {
  const targets = targetsOf(record);
  const matches = targets.filter((target) => target.matches);
  if (matches.length === 0)
    return <Muted>{targets.length > 0 ? 'No match' : 'No targeting data'}</Muted>;
  return (
    <span className={styles.match} title="Matches Your Relevancy">
      <Icon icon="locate" size={12} /> {matches.map(({ name }) => name).join(', ')}
    </span>
  );
}

export function YourRelevancy({ record }: { record: Relevancy }): ReactElement {
  const targets = targetsOf(record);
  return (
    <Section title="Your Relevancy">
      <p className={styles.verdict}>
        {targets.some(({ matches }) => matches) ? (
          <span className={styles.match}>
            <Icon icon="locate" size={14} /> Matches Your Relevancy
          </span>
        ) : (
          <Muted>
            {targets.length > 0
              ? 'None of its known targets is in your profile.'
              : 'No source says what it targets, so a match cannot be ruled out.'}
          </Muted>
        )}
      </p>
      <Facts>
        <Targets label="Locations" targets={record.relevant_locations} />
        <Targets label="Technologies" targets={record.relevant_technologies} />
        <Targets label="Industry sectors" targets={record.relevant_industry_sectors} />
      </Facts>
    </Section>
  );
}

function Targets({ label, targets }: { label: string; targets: Target[] }): ReactElement {
  const others = targets.filter(({ matches }) => !matches);
  return (
    <Fact label={label}>
      {targets.length === 0 && <Muted>No targeting data</Muted>}
      {targets
        .filter(({ matches }) => matches)
        .map((target) => (
          <div key={target.id} className={styles.evidence}>
            <EntityPill pill={target} /> <Muted>{evidenceFor(target)}</Muted>
          </div>
        ))}
      <EntityPills
        pills={others.map((target) => ({ ...target, hint: evidenceFor(target) }))}
        limit={OTHER_TARGETS_SHOWN}
      />
    </Fact>
  );
}
