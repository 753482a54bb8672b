import { propertyOf, textOf } from '#shared/properties.ts';
import { countOf } from '#shared/words.ts';
import { FileError, type Drafts, type Format, type Source } from '../format.ts';
import type { Document } from '../reading/document.ts';
import { maskStixAccount } from './account-passwords.ts';
import { gather } from './contents.ts';
import { SEVERAL_PUBLISHERS } from './sources.ts';
import { holdsValues } from './stix-indicators.ts';
import { Bundle, type StixObject } from './stix-objects.ts';
import { readContainer, readLoose } from './stix-reports.ts';
import { entriesOf } from './stix-subjects.ts';

const STIX_1_XML = /<(?:[\w-]+:)?STIX_Package[\s>]/;
const STIX_1_KEYS = ['stix_header', 'related_packages', 'STIX_Package', 'stix:STIX_Package'];

export const stix: Format = {
  name: 'STIX 2',
  read(document) {
    if (isStix1(document)) {
      throw new FileError(
        'is a STIX 1 package, which Watchfloor does not read. Ask its publisher for STIX 2.0 or 2.1',
      );
    }
    const { json, name } = document;
    // A bundle, a TAXII envelope, a list of objects, or one object.
    const objects = [propertyOf(json, 'objects') ?? json].flat();
    const isStix = textOf(json, 'type') === 'bundle' || objects.some(isStixObject);
    return isStix ? readBundle(objects.map(maskStixAccount), name) : undefined;
  },
};

function isStix1({ json, text }: Document): boolean {
  const start = text.slice(0, 4096);
  if (json === undefined) return /^\s*</.test(start) && STIX_1_XML.test(start);
  return STIX_1_KEYS.some((key) => propertyOf(json, key) !== undefined);
}

function isStixObject(object: unknown): boolean {
  return textOf(object, 'id')?.startsWith(`${textOf(object, 'type')}--`) ?? false;
}

function readBundle(objects: unknown[], fileName: string): Drafts {
  const bundle = new Bundle(objects);
  const containers = [...bundle.ofType('report'), ...bundle.ofType('grouping')];
  const publisher = mainPublisher(bundle, containers);
  const publisherOf = (object: StixObject | undefined): Source =>
    object?.created_by_ref ? bundle.creatorOf(object) : publisher;
  const context = { bundle, entries: entriesOf(bundle, publisher) };

  const holders = [...containers, ...bundle.ofType('observed-data')];
  const contained = new Set(holders.flatMap((holder) => holder.object_refs));
  const loose = bundle.objects.filter((each) => holdsValues(each) && !contained.has(each.id));
  const looseByPublisher = Map.groupBy(loose, (object) => publisherOf(object).key);
  const readings = gather([
    ...containers
      .filter(({ revoked }) => !revoked)
      .map((container) => readContainer(container, publisherOf(container), context)),
    ...[...looseByPublisher.values()].map((some) =>
      readLoose(some, { source: publisherOf(some[0]), fileName }, context),
    ),
  ]);
  // In a file with no report, the entries are its records even if they only stand in.
  const isCatalogue = readings.entries.length === 0;
  const entries = [...context.entries.values()].map((entry) =>
    isCatalogue ? { ...entry, isSupporting: false } : entry,
  );
  return {
    source: SEVERAL_PUBLISHERS,
    entries: [...entries, ...readings.entries],
    signals: [],
    skipped: [...bundle.skipped, ...readings.skipped],
    notes: describe(bundle),
  };
}

/** Objects that name no creator are taken to be from whoever wrote the rest of the file. */
function mainPublisher(bundle: Bundle, containers: StixObject[]): Source {
  const signed = [...containers, ...bundle.objects].find((object) => object.created_by_ref);
  return bundle.creatorOf(signed);
}

function describe({ objects }: Bundle): string[] {
  const types = [...Map.groupBy(objects, ({ type }) => type)]
    .toSorted(([, first], [, second]) => second.length - first.length)
    .map(([type, ofType]) => countOf(ofType.length, type, type));
  const notes = [`Read ${countOf(objects.length, 'object')}: ${types.join(', ')}.`];
  const revoked = objects.filter((object) => object.revoked).length;
  return revoked > 0 ? [...notes, `Its publisher has revoked ${revoked} of them.`] : notes;
}
