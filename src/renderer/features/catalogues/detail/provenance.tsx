import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { entitiesIn } from '#renderer/api/catalogue.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { EntityPill } from '#renderer/entities/entity-pills.tsx';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { Table, type Column } from '#renderer/ui/table.tsx';
import type { Entity } from '#shared/api/catalogue.ts';
import type { SourceVersion } from '#shared/api/record.ts';
import { LIMITS } from '#shared/limits.ts';
import { SeparateButton } from '../editing/merge-button.tsx';
import styles from './detail.module.css';
import { assertedNames, namesIn, statementsIn } from './statements.ts';

const ANALYST = 'analyst';

const NAME_COLUMNS: Column<{ id: string; sources: string[] }>[] = [
  { heading: 'Name', cell: ({ id }) => <span dir="auto">{id}</span> },
  {
    heading: 'Asserted by',
    cell: ({ sources }) => (
      <Row>
        {sources.map((source) => (
          <SourceName key={source} source={source} />
        ))}
      </Row>
    ),
  },
];

/** Each source's own version of an entry, and the names that each one gives it. */
export function Provenance({ entity }: { entity: Entity }): ReactElement {
  const { versions = [] } = entity;
  const parts = Map.groupBy(versions, (version) => version.record_id);
  return (
    <div className={styles.provenance}>
      <Section title="Versions">
        <p>
          <Muted>
            Where versions disagree, an analyst's edit wins, and then the source listed first.
          </Muted>
        </p>
        {[...parts].map(([id, own]) => {
          const name = own.flatMap(namesIn)[0] ?? entity.name;
          return (
            <article key={id} className={styles.part} aria-label={name}>
              {parts.size > 1 && (
                <header>
                  <b>{name}</b>{' '}
                  {entity.editable && <SeparateButton entity={entity} member={{ id, name }} />}
                </header>
              )}
              {own.map((version) => (
                <Version key={version.source + version.source_key} version={version} />
              ))}
            </article>
          );
        })}
      </Section>
      <Names versions={versions} />
    </div>
  );
}

function Names({ versions }: { versions: SourceVersion[] }): ReactElement {
  const rows = assertedNames(versions).map(({ name, sources }) => ({ id: name, sources }));
  return (
    <Section title="Names">
      <Table label="Names" columns={NAME_COLUMNS} rows={rows} />
    </Section>
  );
}

function Version({ version }: { version: SourceVersion }): ReactElement {
  // A source that dates nothing has its versions dated at the start of the epoch.
  const isDated = Date.parse(version.source_date) > 0;
  return (
    <div className={styles.version}>
      <Row>
        <SourceName source={version.source} />
        <Muted>{isDated ? formatDay(version.source_date) : 'Undated'}</Muted>
      </Row>
      <Facts>
        {statementsIn(version).map(({ label, text }) => (
          <Fact key={label} label={label}>
            <CollectedText text={text} />
          </Fact>
        ))}
      </Facts>
    </div>
  );
}

/** A version names its source by key, and a source's own versions say which key is its. */
function SourceName({ source }: { source: string }): ReactNode {
  const { data: sources } = useQuery(
    listQuery(entitiesIn('sources'), { include: 'versions', length: LIMITS.pageLength }),
  );
  if (source === ANALYST) return <b>Analyst</b>;
  const entry = sources?.data.find(({ versions }) =>
    versions?.some((version) => version.source_key === `sources/${source}`),
  );
  return entry ? <EntityPill pill={entry} /> : <span>{source}</span>;
}
