import { Button, Icon } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { entitiesIn } from '#renderer/api/catalogue.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { CatalogueName, Entity } from '#shared/api/catalogue.ts';
import { LIMITS } from '#shared/limits.ts';
import styles from './entities.module.css';
import { ENTITY_KINDS, isCatalogueName, withLabel } from './entity-kinds.ts';
import { EntityPills } from './entity-pills.tsx';

const PILLS_AT_A_TIME = 100;

/** How many related entries there are of each kind, most first. A count opens to its entries. */
export function EntityContext({ entity }: { entity: Entity }): ReactElement | null {
  const counts = Object.entries(entity.context ?? {})
    .flatMap(([kind, count]) =>
      isCatalogueName(kind) && kind !== 'tactics' ? [{ kind, count }] : [],
    )
    .toSorted((first, second) => second.count - first.count);
  if (counts.length === 0) return null;
  return (
    <Section title="Context">
      {counts.map(({ kind, count }) => (
        <ContextRow key={kind} id={entity.id} kind={kind} count={count} />
      ))}
    </Section>
  );
}

function ContextRow({
  id,
  kind,
  count,
}: {
  id: number;
  kind: CatalogueName;
  count: number;
}): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const { plural, icon } = ENTITY_KINDS[kind];
  return (
    <div className={styles.contextRow}>
      <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
        <Icon icon={icon} size={14} />
        <span>{plural}</span> <b>{formatCount(count)}</b>
        <Icon icon={isOpen ? 'chevron-down' : 'chevron-right'} size={14} />
      </button>
      {isOpen && <ContextEntries id={id} kind={kind} />}
    </div>
  );
}

function ContextEntries({ id, kind }: { id: number; kind: CatalogueName }): ReactElement {
  const [length, setLength] = useState(PILLS_AT_A_TIME);
  const query = useQuery({
    ...listQuery(entitiesIn(kind), { filter: `context:${id}`, length }),
    placeholderData: keepPreviousData,
  });
  return (
    <div className={styles.contextEntries}>
      <Loaded query={query}>
        {({ data, total }) => (
          <>
            <EntityPills pills={data.map(withLabel)} />
            {length < Math.min(total, LIMITS.pageLength) && (
              <Button
                size="small"
                variant="minimal"
                text="Show more"
                onClick={() => setLength(length + PILLS_AT_A_TIME)}
              />
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
