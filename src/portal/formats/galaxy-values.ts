import { z } from 'zod';
import { listSchema } from './reading/list-schema.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';

export const galaxyValueSchema = z.object({
  value: nameSchema,
  uuid: proseSchema,
  description: proseSchema,
  revoked: z.boolean().nullish(),
  meta: z.record(z.string(), z.unknown()).catch({}),
  related: listSchema(z.object({ 'dest-uuid': z.string(), type: z.string() })),
});
export type GalaxyValue = z.infer<typeof galaxyValueSchema>;

/** The texts under some `meta` keys. A key's case varies, and it holds a text or a list of them. */
export function metaOf({ meta }: GalaxyValue, ...keys: string[]): string[] {
  return Object.entries(meta)
    .flatMap(([key, held]) => (keys.includes(key.toLowerCase()) ? held : []))
    .flatMap((item) => nameSchema.safeParse(item).data ?? []);
}

/** The uuids of the values that this one is related to in some ways. */
export function relatedTo({ related }: GalaxyValue, ...types: string[]): string[] {
  return related.filter(({ type }) => types.includes(type)).map((each) => each['dest-uuid']);
}

export function galaxyIdentity(uuid: string): string {
  return `galaxy:${uuid.toLowerCase()}`;
}
