import { z } from 'zod';
import { propertyOf, textOf } from '#shared/properties.ts';
import { checkEach, latest } from './format.ts';
import type { Drafts, EntryDraft, Format, Source } from './format.ts';
import { leakSiteGroup, RANSOMWARE_LIVE, RANSOMWATCH } from './leak-sites.ts';
import { readDate } from './reading/dates.ts';
import { plainText } from './reading/html.ts';
import { listSchema } from './reading/list-schema.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';
import { referencesIn } from './references.ts';

/** ransomware.live began as a fork of ransomwatch, and is told from it by what it has added. */
const ADDED_KEYS = ['date', 'contact', 'altname', 'type', 'lineage'];

const groupSchema = z.object({
  name: nameSchema,
  altname: proseSchema,
  description: proseSchema,
  profile: listSchema(z.string()).catch([]),
  locations: listSchema(z.object({ updated: proseSchema, lastscrape: proseSchema })),
});
type Group = z.infer<typeof groupSchema>;

export const leakSiteGroups: Format = {
  name: 'Leak-site group list',
  read({ json }) {
    if (!Array.isArray(json) || !json.some(isGroup)) return undefined;
    return readGroups(json, json.some(hasAddedKeys) ? RANSOMWARE_LIVE : RANSOMWATCH);
  },
};

function isGroup(record: unknown): boolean {
  const sites = propertyOf(record, 'locations');
  if (!Array.isArray(sites) || !textOf(record, 'name')) return false;
  return propertyOf(record, 'parser') !== undefined || sites.some((site) => textOf(site, 'fqdn'));
}

function hasAddedKeys(record: unknown): boolean {
  const parts = [record, propertyOf(record, 'locations')].flat();
  return parts.some((part) => ADDED_KEYS.some((key) => propertyOf(part, key) !== undefined));
}

function readGroups(records: unknown[], source: Source): Drafts {
  const { valid, skipped } = checkEach(records, groupSchema, (record, index) =>
    [`record ${index + 1}`, textOf(record, 'name')].filter(Boolean).join(', '),
  );
  // A group has no date of change, so the list is as new as its last visit to any site.
  const sites = valid.flatMap(({ value }) => value.locations);
  const date = latest(sites.map(({ lastscrape = '' }) => readDate(lastscrape)));
  const entries = valid.map(({ value, original }) => ({ ...draftOf(value), date, original }));
  return { source, entries, signals: [], skipped, notes: [] };
}

function draftOf(group: Group): Omit<EntryDraft, 'date'> {
  const { fields, ...name } = leakSiteGroup(group.name);
  const details = {
    aliases: group.altname ? [group.altname] : [],
    description: plainText(group.description),
    references: referencesIn(group.profile),
    updated_at: latest(group.locations.map(({ updated = '' }) => readDate(updated))),
  };
  return { ...name, key: `groups/${group.name}`, fields: { ...fields, ...details } };
}
