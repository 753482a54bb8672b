import { z } from 'zod';
import { strictestTlp } from '#shared/api/basics.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { readAttribute, readIndicator, type Attribute } from './attributes.ts';
import { gather, type MarkedPart, type Part } from './contents.ts';
import { TYPE_TAG } from './export-details.ts';
import { readMispAttribute } from './misp-attributes.ts';
import { attributeSchema } from './misp-objects.ts';
import type { Bundle, StixObject } from './stix-objects.ts';
import { isKnownPath, readPattern, valueAt, WHOLE_PATTERN } from './stix-pattern.ts';
import type { TypedText } from './stix-pattern.ts';
import { machineTagValue } from './subjects.ts';

const HOLDERS = new Set(['indicator', 'observed-data', 'x-misp-attribute', 'x-misp-object']);
const properties = z.record(z.string(), z.unknown()).catch({});

export function holdsValues(object: StixObject): boolean {
  return HOLDERS.has(object.type) || observedValues(object).length > 0;
}

/** The values in an indicator, an observation, or one of MISP's own objects. */
export function readValues(object: StixObject, bundle: Bundle): MarkedPart {
  const observed = object.type === 'observed-data' ? bundle.membersOf(object) : [];
  const tlp = strictestTlp([object, ...observed].map((each) => bundle.tlpOf(each)));
  // A MISP event's marking covers its attributes. A STIX report's does not cover its objects.
  const isFromMisp = object.labels.some((label) => /^misp:(?:type|name)=/.test(label));
  const marking = tlp || isFromMisp ? { tlp } : { tlp, tlp_is_default: true };
  if (object.revoked) return { part: {}, tlp };
  if (object.type === 'indicator') return { part: readPatternOf(object, marking), tlp };
  if (object.type.startsWith('x-misp-')) return { part: readMispObject(object, marking), tlp };

  const embedded = Object.values(properties.parse(object.objects));
  const category = machineTagValue(object.labels, 'misp:category');
  const about = { ...marking, comment: null, to_ids: false };
  const values = [object, ...embedded, ...observed].flatMap(observedValues);
  return { part: gather(values.map((value) => readAttribute({ ...value, category, about }))), tlp };
}

type Marking = Pick<Attribute['about'], 'tlp' | 'tlp_is_default'>;

function readPatternOf(indicator: StixObject, marking: Marking): Part {
  const pattern = textOf(indicator, 'pattern') ?? '';
  const language = textOf(indicator, 'pattern_type') ?? 'stix';
  const exportedType = machineTagValue(indicator.labels, TYPE_TAG);
  const isWhole = language !== 'stix' || exportedType === WHOLE_PATTERN;
  const values = isWhole ? [{ type: language, value: pattern }] : readPattern(pattern);
  if (!values) {
    return { skipped: [{ record: indicator.id, reason: 'pattern: It is not a STIX pattern' }] };
  }
  const flag = machineTagValue(indicator.labels, 'misp:to_ids')?.toLowerCase();
  const name = values.some(({ value }) => value === indicator.name) ? undefined : indicator.name;
  const comment = [name, indicator.description].filter(Boolean).join(': ') || null;
  const about = { ...marking, comment, to_ids: flag === undefined ? undefined : flag === 'true' };
  return gather(
    values.map(({ type, value }) => readIndicator({ type: exportedType ?? type, value, about })),
  );
}

function readMispObject(object: StixObject, { tlp }: Marking): Part {
  const { x_misp_type: type, x_misp_value: value, x_misp_category: category } = object;
  const own = { type, value, category, comment: object.x_misp_comment };
  const attributes = [object.x_misp_attributes ?? own].flat();
  return gather(
    attributes.map((written) => {
      const { data: attribute } = attributeSchema.safeParse(written);
      const problem = { record: object.id, reason: 'An attribute lacks its type or value' };
      return attribute ? readMispAttribute(attribute, tlp) : { skipped: [problem] };
    }),
  );
}

/** The identifying values of a cyber-observable object, such as a file's name and hashes. */
function observedValues(observable: unknown): TypedText[] {
  const type = textOf(observable, 'type');
  const own = ['value', 'name', 'key', 'subject']
    .map((name) => ({ path: `${type}:${name}`, value: textOf(observable, name) }))
    .filter(({ path }) => isKnownPath(path));
  const hashes = Object.entries(properties.parse(propertyOf(observable, 'hashes'))).map(
    ([name, value]) => ({ path: `${type}:hashes.${name}`, value }),
  );
  return [...own, ...hashes].flatMap(({ path, value }) =>
    typeof value === 'string' ? (valueAt(path, value) ?? []) : [],
  );
}
