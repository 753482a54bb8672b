import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import type { CatalogueName, Entity } from '#shared/api/catalogue.ts';
import { EntityContext } from './entity-context.tsx';
import { EntityFacts } from './entity-facts.tsx';
import { EntityPills } from './entity-pills.tsx';
import { YourRelevancy } from './relevancy.tsx';

/** A sector, a place or a product is a target itself, so it has no relevancy or facts of its own. */
const FULL_CATALOGUES: CatalogueName[] = [
  'threat_actors',
  'malware_kits',
  'attcks',
  'vulnerabilities',
  'sources',
];

/** All that the drawer says about an entry, below its name. */
export function EntitySummary({ entity }: { entity: Entity }): ReactElement {
  const isFull = FULL_CATALOGUES.includes(entity.collection);
  return (
    <>
      {entity.status !== 'live' && <Retired entity={entity} />}
      {entity.collection === 'vulnerabilities' && entity.title && (
        <CollectedText text={entity.title} />
      )}
      {entity.aliases.length > 0 && <Muted>Also known as {entity.aliases.join(', ')}</Muted>}
      {isFull && <YourRelevancy record={entity} />}
      {entity.description && (
        <Section title="Description">
          <CollectedText text={entity.description} />
        </Section>
      )}
      {isFull && (
        <Section title="Details">
          <Facts>
            <EntityFacts entity={entity} />
          </Facts>
        </Section>
      )}
      <EntityContext entity={entity} />
      {entity.collection === 'vulnerabilities' && entity.incidents.length > 0 && (
        <Section title="Your alerts">
          <Row>
            {entity.incidents.map(({ id }) => (
              <Link key={id} to={`/incidentmanagement/alert/issue/${id}`}>
                Alert #{id}
              </Link>
            ))}
          </Row>
        </Section>
      )}
    </>
  );
}

function Retired({ entity }: { entity: Entity }): ReactElement {
  const successors = entity.replaced_by;
  return (
    <Callout compact intent="warning">
      <Row>
        This entry is {entity.status}
        {successors.length > 0 ? ', and was replaced by' : '.'}
        <EntityPills pills={successors} />
      </Row>
    </Callout>
  );
}
