import { z } from 'zod';
import { strictestTlp, type Tlp } from '#shared/api/basics.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { checkEach, UNDATED, type Problem, type Source } from '../format.ts';
import { dateSchema } from '../reading/dates.ts';
import { nameSchema, proseSchema } from '../reading/text-schemas.ts';
import { WATCHFLOOR_EXTENSION } from './export-details.ts';
import { tlpOfMarkingId, tlpOfTag, tlpOfTags } from './markings.ts';
import { publisherNamed } from './sources.ts';

const texts = z
  .array(z.string())
  .nullish()
  .transform((list) => list ?? []);
const optionalDate = dateSchema().optional();

/** The one property without which an object of each type is of no use. */
const REQUIRED: Record<string, string> = {
  'attack-pattern': 'name',
  indicator: 'pattern',
  'intrusion-set': 'name',
  relationship: 'target_ref',
  report: 'name',
  'threat-actor': 'name',
  tool: 'name',
  vulnerability: 'name',
  'x-misp-attribute': 'x_misp_value',
};

const stixObjectSchema = z
  .looseObject({
    type: nameSchema,
    id: nameSchema,
    name: proseSchema.transform((name) => name?.replace(/\s+/g, ' ')),
    description: proseSchema,
    created: optionalDate,
    modified: optionalDate,
    published: optionalDate,
    created_by_ref: proseSchema,
    revoked: z.boolean().nullish(),
    labels: texts,
    aliases: texts,
    object_refs: texts,
    object_marking_refs: texts,
    granular_markings: z.array(z.object({ marking_ref: proseSchema })).default([]),
    external_references: z
      .array(z.object({ source_name: proseSchema, external_id: proseSchema, url: proseSchema }))
      .default([]),
  })
  .superRefine((object, context) => {
    const name = Object.hasOwn(REQUIRED, object.type) ? REQUIRED[object.type] : undefined;
    if (name && !textOf(object, name)) {
      context.addIssue({ code: 'custom', path: [name], message: 'It is missing' });
    }
  });
export type StixObject = z.infer<typeof stixObjectSchema>;

export interface Relationship {
  type: string;
  from: StixObject;
  to: StixObject;
}

/** The objects of one file, each in its newest version. */
export class Bundle {
  readonly objects: StixObject[];
  readonly skipped: Problem[];
  readonly #byId = new Map<string, StixObject>();
  readonly #originals = new Map<StixObject, unknown>();
  readonly #byType: Map<string, StixObject[]>;
  readonly #outgoing: Map<StixObject, Relationship[]>;
  readonly #incoming: Map<StixObject, Relationship[]>;

  constructor(written: unknown[]) {
    const { valid, skipped } = checkEach(written, stixObjectSchema, labelOf);
    for (const { value, original } of valid) {
      const earlier = this.#byId.get(value.id);
      if (!earlier || dateOf(value) >= dateOf(earlier)) this.#byId.set(value.id, value);
      this.#originals.set(value, original);
    }
    this.objects = [...this.#byId.values()];
    this.#byType = Map.groupBy(this.objects, ({ type }) => type);
    this.skipped = skipped;
    const relationships = this.objects.flatMap((object) => this.#relationshipIn(object) ?? []);
    this.#outgoing = Map.groupBy(relationships, ({ from }) => from);
    this.#incoming = Map.groupBy(relationships, ({ to }) => to);
  }

  find(id: string | undefined): StixObject | undefined {
    return this.#byId.get(id ?? '');
  }

  ofType(type: string): StixObject[] {
    return this.#byType.get(type) ?? [];
  }

  membersOf({ object_refs: ids }: StixObject): StixObject[] {
    return ids.flatMap((id) => this.find(id) ?? []);
  }

  originalOf(object: StixObject): unknown {
    return this.#originals.get(object);
  }

  from(object: StixObject): Relationship[] {
    return this.#outgoing.get(object) ?? [];
  }

  to(object: StixObject): Relationship[] {
    return this.#incoming.get(object) ?? [];
  }

  /** Objects are shown whole, so the marking of any one property counts for all of them. */
  tlpOf(object: StixObject): Tlp | null {
    const granular = object.granular_markings.flatMap(({ marking_ref: id }) => id ?? []);
    const marked = [...object.object_marking_refs, ...granular].map((id) => this.#tlpNamed(id));
    return strictestTlp([...marked, tlpOfTags(object.labels)]);
  }

  creatorOf(object: StixObject | undefined): Source {
    return publisherNamed(this.find(object?.created_by_ref)?.name);
  }

  /** Some tools give TLP markings ids of their own. */
  #tlpNamed(id: string): Tlp | undefined {
    const marking = this.find(id);
    const colour = textOf(marking?.definition, 'tlp') ?? '';
    const statement = textOf(marking?.definition, 'statement') ?? '';
    const spellings = [marking?.name ?? '', `tlp:${colour}`, colour, statement];
    return tlpOfMarkingId(id) ?? strictestTlp(spellings.map(tlpOfTag)) ?? undefined;
  }

  #relationshipIn(object: StixObject): Relationship | undefined {
    const type = textOf(object, 'relationship_type');
    const from = this.find(textOf(object, 'source_ref'));
    const to = this.find(textOf(object, 'target_ref'));
    return type && from && to && !object.revoked ? { type, from, to } : undefined;
  }
}

function labelOf(object: unknown, index: number): string {
  return textOf(object, 'id') ?? `Object ${index + 1}`;
}

export function dateOf({ modified, created }: StixObject): string {
  return modified ?? created ?? UNDATED;
}

export function textsOf(object: StixObject, name: string): string[] {
  return texts.safeParse(object[name]).data ?? [];
}

/** What one of our own exports added to an object. */
export function exportDetailsOf(object: StixObject): unknown {
  return propertyOf(object.extensions, WATCHFLOOR_EXTENSION);
}
