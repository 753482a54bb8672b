import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { entityQuery, type EntityAddress } from '#renderer/api/catalogue.ts';
import { EntityPill } from '#renderer/entities/entity-pills.tsx';

const COLLECTION_BY_FIELD = new Map([
  ['technologies.id', 'technologies'],
  ['industries.id', 'sectors'],
  ['locations.id', 'countries'],
  ['companies.id', 'companies'],
]);

/** Says what a query such as `industries.id:4` is about, since nobody knows a sector by its id. */
export function QuerySubject({ q }: { q: string }): ReactElement | undefined {
  const [, field = '', id] = /^([\w.]+):(\d+)$/.exec(q) ?? [];
  const collection = COLLECTION_BY_FIELD.get(field);
  return collection ? <Subject address={{ collection, id: Number(id) }} /> : undefined;
}

function Subject({ address }: { address: EntityAddress }): ReactElement | undefined {
  const { data: entity } = useQuery(entityQuery(address));
  return entity && <EntityPill pill={entity} />;
}
