import { z } from 'zod';
import { hostNameOf, isWithinDomain } from '#shared/host-name.ts';
import { propertyOf, textOf } from '#shared/properties.ts';
import { unique } from '#shared/words.ts';
import { findLocation } from '../vocabularies/locations.ts';
import { findSector } from '../vocabularies/sectors.ts';
import { checkEach, latest } from './format.ts';
import type { Drafts, EntryDraft, EntryName, Format, SignalDraft, Source } from './format.ts';
import { leakSiteGroup, RANSOMWARE_LIVE, RANSOMWATCH } from './leak-sites.ts';
import { dateSchema, dayOrderOf, readDate, type DayOrder } from './reading/dates.ts';
import { decodeEntities } from './reading/html.ts';
import { nameSchema, proseSchema } from './reading/text-schemas.ts';

const PLACEHOLDER = /^(?:\[AI generated\] )?(?:n\/a|none|null|unknown|not found|-+)\.?$/i;
/** Groups often link to the victim's page in a directory, whose owner is not the victim. */
const DIRECTORIES = ['zoominfo.com', 'linkedin.com', 'crunchbase.com', 'dnb.com', 'facebook.com'];

const victimSchema = z.object({
  victim: nameSchema,
  group: nameSchema,
  discovered: dateSchema(),
  attackdate: proseSchema.catch(undefined),
  description: proseSchema,
  domain: proseSchema,
  country: proseSchema,
  activity: proseSchema,
  claim_url: proseSchema,
});
type Victim = z.infer<typeof victimSchema>;

export const ransomwareLiveVictims: Format = {
  name: 'ransomware.live victims',
  read({ json }) {
    const records = propertyOf(json, 'victims') ?? json;
    if (!Array.isArray(records) || !records.some(isVictim)) return undefined;
    return readVictims(records, records, RANSOMWARE_LIVE);
  },
};

export const ransomwatchPosts: Format = {
  name: 'ransomwatch posts',
  read({ json }) {
    if (!Array.isArray(json) || !json.some((post) => textOf(post, 'post_title'))) return undefined;
    // ransomware.live's full download keeps this layout, and adds each victim's sector.
    const hasSectors = json.some((post) => textOf(post, 'activity'));
    return readVictims(json.map(victimOfPost), json, hasSectors ? RANSOMWARE_LIVE : RANSOMWATCH);
  },
};

function victimOfPost(post: unknown): Record<keyof Victim, unknown> {
  const field = (name: string): unknown => propertyOf(post, name);
  return {
    victim: field('post_title'),
    group: field('group_name'),
    discovered: field('discovered'),
    attackdate: field('published'),
    description: field('description'),
    domain: field('website'),
    country: field('country'),
    activity: field('activity'),
    claim_url: field('post_url'),
  };
}

function isVictim(record: unknown): boolean {
  return textOf(record, 'victim') !== undefined && textOf(record, 'group') !== undefined;
}

function readVictims(records: unknown[], originals: unknown[], source: Source): Drafts {
  const order = dayOrderOf(
    records.flatMap((record) => [textOf(record, 'discovered'), textOf(record, 'attackdate')]),
  );
  const schema = victimSchema.extend({ discovered: dateSchema(order) });
  const { valid, skipped } = checkEach(records, schema, (record, index) =>
    [`record ${index + 1}`, textOf(record, 'victim')].filter(Boolean).join(', '),
  );
  const victims = valid.map(({ value }) => value);
  const originalOf = new Map(records.map((record, index) => [record, originals[index]]));
  const signals = valid.map(({ value, original }) => {
    return { ...claimOf(value, order, source), original: originalOf.get(original) };
  });
  return { source, entries: groupsOf(victims), signals, skipped, notes: unmapped(victims) };
}

function claimOf(
  victim: Victim,
  order: DayOrder | undefined,
  source: Source,
): Omit<SignalDraft, 'original'> {
  const { discovered, description } = victim;
  const fields: SignalDraft['fields'] = {
    title: decodeEntities(victim.victim),
    text: description && !PLACEHOLDER.test(description) ? decodeEntities(description) : undefined,
    timestamp: discovered,
    published_at: readDate(victim.attackdate ?? '', order) ?? discovered,
    link: victim.claim_url,
    author: victim.group,
    collector: source.key.replace('-', '_'),
    category: 'ransomware',
    tlp: 'CLEAR',
    attributes: { hostname: hostsOf(victim) },
  };
  const targets = [findSector(victim.activity), findLocation(victim.country)];
  const entities = [groupNamed(victim.group), ...targets.filter((target) => target !== undefined)];
  return { key: keyOf(victim), date: discovered, fields, entities };
}

/** The publisher builds its id from the victim and the group, but many victims share one mask. */
function keyOf({ victim, group, claim_url: url, discovered }: Victim): string {
  const key = `${victim}@${group}`;
  return victim.includes('*') ? `${key}/${url ?? ''}/${discovered.slice(0, 10)}` : key;
}

/** Some groups give only a domain as the victim's name. A masked one tells nothing. */
function hostsOf({ domain = '', victim }: Victim): string[] {
  const written = [domain, victim].filter((text) => text && !text.includes('*'));
  const hosts = written.flatMap((text) => {
    const host = hostNameOf(text);
    const isDirectoryPage =
      /\w\/\w/.test(text) && DIRECTORIES.some((name) => isWithinDomain(host ?? '', name));
    return host && !isDirectoryPage ? [host] : [];
  });
  return unique(hosts);
}

function groupNamed(name: string): EntryName {
  const { collection, identity } = leakSiteGroup(name);
  return { collection, identity };
}

function groupsOf(victims: Victim[]): EntryDraft[] {
  const claimsByGroup = Map.groupBy(victims, ({ group }) => groupNamed(group).identity);
  return [...claimsByGroup.values()].map((claims) => {
    const [name = ''] = claims.map(({ group }) => group).toSorted();
    const date = latest(claims.map(({ discovered }) => discovered));
    const group = leakSiteGroup(name);
    return { ...group, date, fields: { ...group.fields, updated_at: date }, isSupporting: true };
  });
}

function unmapped(victims: Victim[]): string[] {
  const words = victims.flatMap(({ activity, country }) => [
    findSector(activity) ? undefined : activity,
    findLocation(country) ? undefined : country,
  ]);
  const unknown = unique(words.filter((word) => word && !PLACEHOLDER.test(word)));
  if (unknown.length === 0) return [];
  return [`These are not known sectors or countries: ${unknown.slice(0, 20).join(', ')}.`];
}
