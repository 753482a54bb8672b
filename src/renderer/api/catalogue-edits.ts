import { z } from 'zod';
import { referenceList, type Reference } from '#shared/api/basics.ts';
import { EDITABLE_LINKS, entitySchema } from '#shared/api/catalogue.ts';
import type { EditableCatalogue, Entity } from '#shared/api/catalogue.ts';
import type { EntityAddress } from './catalogue.ts';
import { callApi } from './client.ts';

export type Changes = Record<string, unknown>;

/** An entry as it stood when editing began. */
export interface EditedEntry {
  entity: Entity;
  links: Record<string, Reference[]>;
}

export async function readForEditing(
  collection: EditableCatalogue,
  id: number,
): Promise<EditedEntry> {
  const relations: readonly string[] = EDITABLE_LINKS[collection];
  const linksSchema = z.object(Object.fromEntries(relations.map((name) => [name, referenceList])));
  const parameters = { include: relations.join(',') };
  const reply = await callApi(`catalog/${collection}/${id}`, z.unknown(), { parameters });
  return { entity: entitySchema.parse(reply), links: linksSchema.parse(reply) };
}

export function createEntry(collection: string, body: Changes): Promise<Entity> {
  return callApi(`catalog/${collection}`, entitySchema, { method: 'POST', body });
}

/** Refused if the entry has moved on from `version`, when that is given. */
export function editEntry(
  { collection, id, version }: EntityAddress & { version?: number },
  body: Changes,
): Promise<Entity> {
  const headers = version === undefined ? undefined : { 'If-Match': String(version) };
  return callApi(`catalog/${collection}/${id}`, entitySchema, { method: 'PATCH', body, headers });
}

export function changeMerge(
  { collection, id }: EntityAddress,
  action: 'merge' | 'unmerge',
  otherId: number,
): Promise<Entity> {
  const options = { method: 'POST', body: { id: otherId } } as const;
  return callApi(`catalog/${collection}/${id}/${action}`, entitySchema, options);
}
