import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { entitiesIn } from '#renderer/api/catalogue.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { withLabel } from '#renderer/entities/entity-kinds.ts';
import { EntityPills } from '#renderer/entities/entity-pills.tsx';
import { EntityDetails, EntityIntroduction } from '#renderer/entities/entity-summary.tsx';
import { referenceUrls } from '#renderer/entities/reference-urls.ts';
import { ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { Section } from '#renderer/ui/layout.tsx';
import type { CatalogueName, Entity } from '#shared/api/catalogue.ts';
import { LIMITS } from '#shared/limits.ts';
import styles from './detail.module.css';

const PILLS_SHOWN = 20;
const REFERENCES_SHOWN = 5;

interface Relatives {
  title: string;
  collection: CatalogueName;
  /** Their relation to the entry. */
  relation: string;
}

const ACTORS = { title: 'Used by', collection: 'threat_actors' } as const;

/** The direct links that say most about each type. Context has all the rest. */
const RELATIVES: Partial<Record<CatalogueName, Relatives[]>> = {
  threat_actors: [
    { title: 'Personas', collection: 'personas', relation: 'threat_actors' },
    { title: 'Malware it uses', collection: 'malware_kits', relation: 'threat_actors' },
  ],
  personas: [{ ...ACTORS, title: 'Persona of', relation: 'personas' }],
  malware_kits: [{ ...ACTORS, relation: 'malware_kits' }],
  attcks: [
    { title: 'Sub-techniques', collection: 'attcks', relation: 'parents' },
    { ...ACTORS, relation: 'attcks' },
  ],
  vulnerabilities: [{ ...ACTORS, title: 'Exploited by', relation: 'vulnerabilities' }],
};

export function SummaryTab({ entity }: { entity: Entity }): ReactElement {
  return (
    <div className={styles.columns}>
      <div>
        <EntityIntroduction entity={entity} />
        <References entity={entity} />
      </div>
      <div>
        <EntityDetails entity={entity} />
        {RELATIVES[entity.collection]?.map((relatives) => (
          <RelatedEntries key={relatives.title} id={entity.id} {...relatives} />
        ))}
      </div>
    </div>
  );
}

function RelatedEntries(props: Relatives & { id: number }): ReactElement | null {
  const { title, collection, relation, id } = props;
  const parameters = { filter: `${relation}.id:${id}`, length: LIMITS.pageLength };
  const { data: page, error } = useQuery(listQuery(entitiesIn(collection), parameters));
  if (!page?.total && !error) return null;
  return (
    <Section title={title}>
      {page ? <EntityPills pills={page.data.map(withLabel)} limit={PILLS_SHOWN} /> : error?.message}
    </Section>
  );
}

function References({ entity }: { entity: Entity }): ReactElement | null {
  // These two have their links among their details.
  if (entity.collection === 'vulnerabilities' || entity.collection === 'sources') return null;
  const urls = referenceUrls(entity);
  if (urls.length === 0) return null;
  return (
    <Section title="References">
      <FirstFew items={urls} limit={REFERENCES_SHOWN}>
        {(shown) => shown.map((url) => <ReferenceLink key={url} url={url} />)}
      </FirstFew>
    </Section>
  );
}
