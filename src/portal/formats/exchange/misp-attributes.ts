import type { Tlp } from '#shared/api/basics.ts';
import { textOf } from '#shared/properties.ts';
import { checkEach, type Problem } from '../format.ts';
import { readAttribute, readIndicator } from './attributes.ts';
import type { Part } from './contents.ts';
import { TYPE_TAG } from './export-details.ts';
import { attributeSchema, objectSchema } from './misp-objects.ts';
import type { MispAttribute, MispEvent } from './misp-objects.ts';
import { machineTagValue } from './subjects.ts';

export interface EventAttributes {
  /** Those on the event and those inside its objects, less the deleted. */
  live: MispAttribute[];
  insideObjects: number;
  deleted: number;
  skipped: Problem[];
}

export function attributesOf(event: MispEvent): EventAttributes {
  const labelOf = (kind: string) => (record: unknown, index: number) =>
    `${kind} ${textOf(record, 'uuid') ?? index + 1} of "${event.info}"`;
  const own = checkEach(event.Attribute, attributeSchema, labelOf('Attribute'));
  const objects = checkEach(event.Object, objectSchema, labelOf('Object'));
  const all = own.valid.map(({ value }) => value);
  const skipped = [...own.skipped, ...objects.skipped];

  for (const { value: object } of objects.valid) {
    const inside = checkEach(object.Attribute, attributeSchema, labelOf('Attribute'));
    skipped.push(...inside.skipped);
    for (const { value: attribute } of inside.valid) {
      const comment = attribute.comment ?? object.comment;
      all.push({ ...attribute, comment, deleted: attribute.deleted || object.deleted });
    }
  }
  const live = all.filter(({ deleted }) => !deleted);
  const insideObjects = all.length - own.valid.length;
  return { live, insideObjects, deleted: all.length - live.length, skipped };
}

export function readMispAttribute(attribute: MispAttribute, tlp: Tlp | null): Part {
  const { type, value, category, comment = null, object_relation: relation, to_ids } = attribute;
  const about = { comment, tlp, to_ids };
  const exportedType = machineTagValue(attribute.Tag, TYPE_TAG);
  if (exportedType) return readIndicator({ type: exportedType, value, about });
  // Inside an object, a text's role says more than its type does.
  if (type === 'text' && relation)
    return readIndicator({ type: `${relation} (text)`, value, about });
  return readAttribute({ type, value, category, about });
}
