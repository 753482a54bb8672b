import { Callout } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import type { CatalogueName, Entity, Vulnerability } from '#shared/api/catalogue.ts';
import { EntityContext } from './entity-context.tsx';
import { EntityFacts } from './entity-facts.tsx';
import { withLabel } from './entity-kinds.ts';
import { EntityPills } from './entity-pills.tsx';
import { AlertLink } from './alert-link.tsx';
import { YourRelevancy } from './relevancy.tsx';
import { VulnerabilityRisk } from './vulnerability-risk.tsx';

const ALIASES_SHOWN = 8;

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
  return (
    <>
      <EntityIntroduction entity={entity} />
      <EntityDetails entity={entity} />
    </>
  );
}

/** What an entry is, and whether it matters to the reader. */
export function EntityIntroduction({ entity }: { entity: Entity }): ReactElement {
  return (
    <>
      {entity.status !== 'live' && <Retired entity={entity} />}
      {entity.collection === 'vulnerabilities' && entity.title && (
        <CollectedText text={entity.title} />
      )}
      {entity.aliases.length > 0 && (
        <FirstFew items={entity.aliases} limit={ALIASES_SHOWN}>
          {(aliases) => <Muted>Also known as {aliases.join(', ')} </Muted>}
        </FirstFew>
      )}
      {FULL_CATALOGUES.includes(entity.collection) && <YourRelevancy record={entity} />}
      {entity.description && (
        <Section title="Description">
          <CollectedText text={entity.description} />
        </Section>
      )}
    </>
  );
}

/** The blocks of an entry's type, and what it is related to. */
export function EntityDetails({ entity }: { entity: Entity }): ReactElement {
  const isVulnerability = entity.collection === 'vulnerabilities';
  return (
    <>
      {isVulnerability && <VulnerabilityRisk vulnerability={entity} />}
      {FULL_CATALOGUES.includes(entity.collection) && (
        <Section title="Details">
          <Facts>
            <EntityFacts entity={entity} />
          </Facts>
        </Section>
      )}
      <EntityContext entity={entity} />
      {isVulnerability && entity.incidents.length > 0 && <Alerts vulnerability={entity} />}
    </>
  );
}

function Alerts({ vulnerability }: { vulnerability: Vulnerability }): ReactElement {
  return (
    <Section title="Your alerts">
      <Row>
        {vulnerability.incidents.map(({ id }) => (
          <AlertLink key={id} id={id}>
            Alert #{id}
          </AlertLink>
        ))}
      </Row>
    </Section>
  );
}

function Retired({ entity }: { entity: Entity }): ReactElement {
  const successors = entity.replaced_by;
  return (
    <Callout compact intent="warning">
      <Row>
        This entry is {entity.status}
        {entity.status === 'unconfirmed' &&
          ': a report cites it, but no imported ATT&CK release has it'}
        {successors.length > 0 ? ', and was replaced by' : '.'}
        <EntityPills pills={successors.map(withLabel)} />
      </Row>
    </Callout>
  );
}
