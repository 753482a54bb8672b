import { Icon } from '@blueprintjs/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { EntityAddress } from '#renderer/api/catalogue.ts';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import type { Relevancy, Target } from '#shared/api/record.ts';
import { searchRoute } from '#shared/search/search-address.ts';
import { countOf } from '#shared/words.ts';
import styles from './entities.module.css';
import { EntityPill, EntityPills } from './entity-pills.tsx';
import { concerning } from './entity-routes.ts';

const OTHER_TARGETS_SHOWN = 5;

export function targetsOf(record: Relevancy): Target[] {
  return [
    ...record.relevant_locations,
    ...record.relevant_technologies,
    ...record.relevant_industry_sectors,
  ];
}

type Evidence = Target['evidence'][number];

function phraseFor({ kind, count }: Evidence): string {
  if (kind === 'stated') return 'stated by a source';
  return countOf(count, kind === 'victims' ? 'leak-site victim' : 'report');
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

/** The best evidenced match of each kind, with the way to its evidence. */
export function RelevancyReasons({ record }: { record: Relevancy & EntityAddress }): ReactElement {
  const { relevant_industry_sectors: sectors, relevant_locations: locations } = record;
  const best = [sectors, locations, record.relevant_technologies].flatMap(
    (targets) => targets.find(({ matches }) => matches) ?? [],
  );
  return <Matches subject={record} targets={best} />;
}

function Matches({ subject, targets }: { subject: EntityAddress; targets: Target[] }): ReactNode {
  return targets.map((target) => (
    <div key={target.id} className={styles.evidence}>
      <EntityPill pill={target} /> <EvidenceLinks subject={subject} target={target} />
    </div>
  ));
}

export function YourRelevancy({ record }: { record: Relevancy & EntityAddress }): ReactElement {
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
              ? 'It is not known to target your sectors, countries or technologies.'
              : 'No source says what it targets, so a match cannot be ruled out.'}
          </Muted>
        )}
      </p>
      <Facts>
        <Targets subject={record} label="Locations" targets={record.relevant_locations} />
        <Targets subject={record} label="Technologies" targets={record.relevant_technologies} />
        <Targets
          subject={record}
          label="Industry sectors"
          targets={record.relevant_industry_sectors}
        />
      </Facts>
    </Section>
  );
}

function Targets(props: {
  subject: EntityAddress;
  label: string;
  targets: Target[];
}): ReactElement {
  const { subject, label, targets } = props;
  const others = targets.filter(({ matches }) => !matches);
  return (
    <Fact label={label}>
      {targets.length === 0 && <Muted>No targeting data</Muted>}
      <Matches subject={subject} targets={targets.filter(({ matches }) => matches)} />
      <EntityPills
        pills={others.map((target) => ({
          ...target,
          hint: target.evidence.map(phraseFor).join(', '),
        }))}
        limit={OTHER_TARGETS_SHOWN}
      />
    </Fact>
  );
}

/** A count leads to the records that name both the entry and its target. */
function EvidenceLinks(props: { subject: EntityAddress; target: Target }): ReactElement {
  const both = `${concerning(props.subject)} AND ${concerning(props.target)}`;
  return (
    <Muted>
      {props.target.evidence.map((evidence, index) => (
        <Fragment key={evidence.kind}>
          {index > 0 && ', '}
          {evidence.kind === 'stated' && phraseFor(evidence)}
          {evidence.kind === 'reports' && (
            <Link to={searchRoute({ q: both })}>{phraseFor(evidence)}</Link>
          )}
          {evidence.kind === 'victims' && (
            <Link to={searchRoute({ q: `${both} AND category:ransomware`, tab: 'signals' })}>
              {phraseFor(evidence)}
            </Link>
          )}
        </Fragment>
      ))}
    </Muted>
  );
}
