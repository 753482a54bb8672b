import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useEntityDrawer } from '#renderer/entities/drawer-state.ts';
import { EntityPills } from '#renderer/entities/entity-pills.tsx';
import { asLabel, formatDay } from '#renderer/ui/formats.ts';
import { CapabilityBadge, ReliabilityBadge } from '#renderer/ui/grade-badges.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { PriorityTag, TlpTag } from '#renderer/ui/tags.tsx';
import type { Entity } from '#shared/api/catalogue.ts';
import type { Target } from '#shared/api/record.ts';
import { defangText } from '#shared/defang.ts';
import { Card } from './card.tsx';
import styles from './results.module.css';

const SHOWN = { locations: 2, industries: 3 };

export function EntityCard({ entity }: { entity: Entity }): ReactElement {
  const drawer = useEntityDrawer();
  const title = 'title' in entity ? entity.title : null;
  const targets = [
    ...matchesFirst(entity.relevant_locations).slice(0, SHOWN.locations),
    ...matchesFirst(entity.relevant_industry_sectors).slice(0, SHOWN.industries),
  ];
  const heading = (
    <button
      type="button"
      className={styles.opener}
      aria-current={drawer.shown?.id === entity.id}
      onClick={() => drawer.open(entity)}
      onMouseEnter={() => drawer.prefetch(entity)}
    >
      {defangText(title ? `${entity.name}: ${title}` : entity.name)}
    </button>
  );
  return (
    <Card
      name={entity.name}
      heading={heading}
      byline={<Byline entity={entity} />}
      prose={entity.description}
    >
      {targets.length > 0 && <EntityPills pills={targets} />}
    </Card>
  );
}

function matchesFirst(targets: Target[]): Target[] {
  return targets.toSorted((first, second) => Number(second.matches) - Number(first.matches));
}

function Byline({ entity }: { entity: Entity }): ReactElement {
  const { external_id: code, status, updated_at: updated } = entity;
  const facts = [
    code !== entity.name && code,
    entity.collection === 'attcks' && entity.mitre_kill_chain.join(', '),
    'type' in entity && entity.type,
    entity.sources.map(({ name }) => name).join(', '),
    updated && `Updated ${formatDay(updated)}`,
  ];
  return (
    <>
      {status !== 'live' && (
        <Tag minimal intent="warning">
          {asLabel(status)}
        </Tag>
      )}
      {entity.collection === 'vulnerabilities' && <PriorityTag priority={entity.priority} />}
      {entity.collection === 'threat_actors' && (
        <CapabilityBadge capability={entity.threat_actor_capability} />
      )}
      {entity.collection === 'sources' && <ReliabilityBadge reliability={entity.reliability} />}
      <Muted>{defangText(facts.filter(Boolean).join(' · '))}</Muted>
      <TlpTag tlp={entity.tlp} />
    </>
  );
}
