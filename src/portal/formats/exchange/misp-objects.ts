import { z } from 'zod';
import { dateSchema } from '../reading/dates.ts';
import { listSchema } from '../reading/list-schema.ts';
import { nameSchema, proseSchema } from '../reading/text-schemas.ts';

const LAST_EPOCH_SECOND = 253_402_300_799;

/** MISP writes a flag as a boolean, a number or a text, depending on its version. */
const flag = z
  .union([z.boolean(), z.number(), z.string()])
  .nullish()
  .transform((value) =>
    value === null || value === undefined ? undefined : /^(?:true|1)$/i.test(String(value)),
  );

/** Seconds since 1970, usually as a text. Zero means never. */
const timestamp = z
  .union([
    z.coerce
      .number()
      .min(0)
      .max(LAST_EPOCH_SECOND)
      .transform((seconds) => (seconds ? new Date(seconds * 1000).toISOString() : undefined)),
    dateSchema(),
  ])
  .optional();

const tags = listSchema(z.object({ name: z.string() }).transform(({ name }) => name));

const clusterSchema = z.object({
  value: nameSchema,
  description: proseSchema,
  // An empty `meta` is written as a list.
  meta: z.object({ synonyms: listSchema(z.string()) }).catch({ synonyms: [] }),
});
export type Cluster = z.infer<typeof clusterSchema>;

export const galaxySchema = z.object({
  type: z.string(),
  GalaxyCluster: listSchema(clusterSchema),
});

export const attributeSchema = z.object({
  type: nameSchema.transform((type) => type.toLowerCase()),
  value: z
    .union([z.string(), z.number().transform(String)], 'It is missing')
    .transform((value) => value.trim())
    .refine(Boolean, 'It is empty'),
  category: proseSchema,
  comment: proseSchema,
  object_relation: proseSchema,
  to_ids: flag,
  deleted: flag,
  Tag: tags,
  Galaxy: listSchema(z.unknown()),
});
export type MispAttribute = z.infer<typeof attributeSchema>;

export const objectSchema = z.object({
  comment: proseSchema,
  deleted: flag,
  Attribute: listSchema(z.unknown()),
});

const organisation = z.object({ name: proseSchema }).nullish();

export const eventSchema = z.object({
  uuid: proseSchema,
  info: nameSchema,
  date: dateSchema().optional(),
  timestamp,
  Orgc: organisation,
  Org: organisation,
  Tag: tags,
  Galaxy: listSchema(z.unknown()),
  Attribute: listSchema(z.unknown()),
  Object: listSchema(z.unknown()),
  EventReport: listSchema(z.object({ content: proseSchema, deleted: flag })),
});
export type MispEvent = z.infer<typeof eventSchema>;
