import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { entityQuery, type EntityAddress } from '#renderer/api/catalogue.ts';
import { EntityPill } from '#renderer/entities/entity-pills.tsx';
import { isCatalogueName } from '#renderer/entities/entity-kinds.ts';

/** Every other relation has the name of its catalogue. */
const CATALOGUE_BY_RELATION = new Map([
  ['industries', 'sectors'],
  ['locations', 'countries'],
]);

/** Says what a query such as `industries.id:4` is about, since nobody knows a sector by its id. */
export function QuerySubject({ q }: { q: string }): ReactElement | undefined {
  const [, relation = '', id] = /^(\w+)\.id:(\d+)$/.exec(q) ?? [];
  const collection = CATALOGUE_BY_RELATION.get(relation) ?? relation;
  return isCatalogueName(collection) ? (
    <Subject address={{ collection, id: Number(id) }} />
  ) : undefined;
}

function Subject({ address }: { address: EntityAddress }): ReactElement | undefined {
  const { data: entity } = useQuery(entityQuery(address));
  return entity && <EntityPill pill={entity} />;
}
