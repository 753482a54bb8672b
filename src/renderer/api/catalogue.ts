import { queryOptions, type UseQueryOptions } from '@tanstack/react-query';
import { entitySchema } from '#shared/api/catalogue.ts';
import type { CatalogueName, Entity } from '#shared/api/catalogue.ts';
import { callApi, hasStatus } from './client.ts';
import type { ListSource } from './lists.ts';

export interface EntityAddress {
  collection: string;
  id: number;
}

export type EntityOf<Name extends CatalogueName> = Extract<Entity, { collection: Name }>;

/** One catalogue, with its entries typed as its own. */
export function catalogueOf<Name extends CatalogueName>(name: Name): ListSource<EntityOf<Name>> {
  const isOwn = (entity: Entity): entity is EntityOf<Name> => entity.collection === name;
  return { ...entitiesIn(name), schema: entitySchema.refine(isOwn) };
}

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

/** An entry with every source's version of it. Personas share the threat actors' routes. */
export function entityPageQuery(collection: string, id: string): UseQueryOptions<Entity> {
  const options = {
    parameters: { include: 'context,editable,versions' },
    headers: { source: 'entity' },
  };
  const readFrom = (name: string, signal: AbortSignal): Promise<Entity> =>
    callApi(`catalog/${name}/${encodeURIComponent(id)}`, entitySchema, { ...options, signal });
  return queryOptions<Entity>({
    queryKey: [entitiesIn(collection).path, 'page', id],
    queryFn: ({ signal }) =>
      readFrom(collection, signal).catch((error: unknown) => {
        if (collection !== 'threat_actors' || !hasStatus(error, 404)) throw error;
        return readFrom('personas', signal);
      }),
  });
}
