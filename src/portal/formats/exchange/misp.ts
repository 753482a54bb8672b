import { propertyOf, textOf } from '#shared/properties.ts';
import { countOf } from '#shared/words.ts';
import { checkEach, UNDATED } from '../format.ts';
import type { Drafts, EntryDraft, Format } from '../format.ts';
import { readJson } from '../reading/json.ts';
import { maskMispAccounts } from './account-passwords.ts';
import { gather, reportFieldsOf, reportMarking } from './contents.ts';
import { DETAILS_COMMENT, NOTE_COMMENT, exportedReport, type Reading } from './export-details.ts';
import { tlpOfTags } from './markings.ts';
import { attributesOf, readMispAttribute, type EventAttributes } from './misp-attributes.ts';
import { readGalaxies } from './misp-galaxies.ts';
import { eventSchema, type MispEvent } from './misp-objects.ts';
import { publisherNamed, SEVERAL_PUBLISHERS } from './sources.ts';
import { publishersIdentity, readTag } from './subjects.ts';

export const mispEvents: Format = {
  name: 'MISP event',
  read({ json }) {
    const items = [propertyOf(json, 'response') ?? json].flat();
    const events = items.flatMap((item) => propertyOf(item, 'Event') ?? item);
    return events.some(isEvent) ? readEvents(events.map(maskMispAccounts)) : undefined;
  },
};

function isEvent(event: unknown): boolean {
  const has = (name: string): boolean => propertyOf(event, name) !== undefined;
  if (has('Attribute') || has('Orgc')) return true;
  return has('info') && ['Object', 'threat_level_id', 'uuid'].some(has);
}

function readEvents(events: unknown[]): Drafts {
  const { valid, skipped } = checkEach(
    events,
    eventSchema,
    (event, index) => `Event ${textOf(event, 'uuid') ?? index + 1}`,
  );
  const parsed = valid.map((each) => ({ ...each, attributes: attributesOf(each.value) }));
  const all = gather([
    { skipped },
    ...parsed.map(({ attributes }) => ({ skipped: attributes.skipped })),
    ...parsed.map(({ value, attributes, original }) => readEvent(value, attributes, original)),
  ]);
  const notes = describe(parsed.map(({ attributes }) => attributes));
  return {
    source: SEVERAL_PUBLISHERS,
    entries: all.entries,
    signals: [],
    skipped: all.skipped,
    notes,
  };
}

function readEvent(event: MispEvent, { live }: EventAttributes, original: unknown): Reading {
  const source = publisherNamed(event.Orgc?.name ?? event.Org?.name);
  const date = event.timestamp ?? event.date ?? UNDATED;
  const details = live.find(({ comment }) => comment === DETAILS_COMMENT);
  const parts = live
    .filter(
      (attribute) => attribute !== details && !(details && attribute.comment === NOTE_COMMENT),
    )
    .map((attribute) => {
      const tlp = tlpOfTags(attribute.Tag);
      return { part: readMispAttribute(attribute, tlp), tlp };
    });
  const writeUps = event.EventReport.filter(({ deleted }) => !deleted);
  const contents = gather([
    { paragraphs: writeUps.flatMap(({ content }) => content ?? []) },
    ...parts.map(({ part }) => part),
    ...[event, ...live].flatMap(({ Tag }) => Tag.map(readTag)),
    readGalaxies(
      [event, ...live].flatMap(({ Galaxy }) => Galaxy),
      { source, date },
    ),
  ]);
  const stated = tlpOfTags(event.Tag);
  const fields = { ...reportFieldsOf(contents), name: event.info, tlp: stated };
  if (details) return exportedReport(readJson(details.value).json, { fields, original });

  const report: EntryDraft = {
    collection: 'raw_intel',
    identity:
      event.uuid?.toLowerCase() ?? publishersIdentity(source, `${event.info} ${event.date}`),
    source,
    date,
    fields: {
      ...fields,
      tlp: reportMarking(stated, parts),
      product_type: 'MISP event',
      created_at: event.date ?? event.timestamp,
      published_at: event.date ?? event.timestamp,
      updated_at: event.timestamp ?? event.date,
    },
    links: contents.links,
    original,
  };
  return { entries: [...contents.entries, report], skipped: contents.skipped };
}

function describe(events: EventAttributes[]): string[] {
  const sum = (count: (event: EventAttributes) => number): number =>
    events.reduce((total, event) => total + count(event), 0);
  const inside = sum(({ insideObjects }) => insideObjects);
  const deleted = sum((event) => event.deleted);
  const own = sum(({ live }) => live.length) + deleted - inside;
  const attributes = `${countOf(own, 'attribute')} and ${inside} inside objects`;
  const read = `Read ${countOf(events.length, 'event')}, with ${attributes}.`;
  return deleted > 0 ? [read, `Left out ${countOf(deleted, 'deleted attribute')}.`] : [read];
}
