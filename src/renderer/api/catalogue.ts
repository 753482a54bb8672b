import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { entitySchema, threatActorSchema, vulnerabilitySchema } from '#shared/api/catalogue.ts';
import type { Entity, ThreatActor, Vulnerability } from '#shared/api/catalogue.ts';
import { callApi } from './client.ts';
import type { ListSource } from './lists.ts';

export interface EntityAddress {
  collection: string;
  id: number;
}

export const THREAT_ACTORS: ListSource<ThreatActor> = {
  path: 'catalog/threat_actors',
  schema: threatActorSchema,
};

export const VULNERABILITIES: ListSource<Vulnerability> = {
  path: 'catalog/vulnerabilities',
  schema: vulnerabilitySchema,
};

export function entitiesIn(collection: string): ListSource<Entity> {
  return { path: `catalog/${collection}`, schema: entitySchema };
}

export function entityQuery({ collection, id }: EntityAddress): UseQueryOptions<Entity> {
  const { path } = entitiesIn(collection);
  const options = { parameters: { include: 'context' }, headers: { source: 'entity' } };
  return queryOptions<Entity>({
    queryKey: [path, 'one', id],
    queryFn: ({ signal }) => callApi(`${path}/${id}`, entitySchema, { ...options, signal }),
  });
}
