import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { ApiError, parseInput } from '#shared/api-error.ts';
import { EDITABLE_LINKS, type EditableCatalogue } from '#shared/api/catalogue.ts';
import { LIMITS } from '#shared/limits.ts';
import { reliabilitySchema } from '#shared/reliability.ts';
import { squash } from '#shared/words.ts';
import type { Collection } from '../collections/collection.ts';
import { cveIdOf } from '../formats/cve-id.ts';
import { assertVersion, getRecord, type Fields } from '../store/records.ts';
import { assertMayChange, assertMayWrite, ownerOfWrites, type View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import { saveEdit, type EditedEntry } from './analyst-version.ts';
import { editLinks, entryWithId } from './edit-links.ts';
import { recordNamed } from './identities.ts';

type Catalogue = Collection & { name: EditableCatalogue };

interface Changes {
  fields: Fields;
  links: { name: string; ids: number[] }[];
}

const KEPT_BY_THE_PORTAL = new Set([
  'id',
  'collection',
  'version',
  'created_at',
  'updated_at',
  'scores',
  'cvss',
  'cvss_version',
  'cvss_scorer',
  'epss',
  'epss_percentile',
  'epss_date',
]);

/** Fields that are held to more when an analyst writes them than when a source does. */
const STRICTER: Record<string, z.ZodType> = {
  name: z.string().trim().min(1, 'An entry needs a name').max(500),
  reliability: reliabilitySchema.nullable(),
};

const idsSchema = z.array(z.int()).max(LIMITS.pageLength);

/** Returns the new entry's id. */
export function createEntry(view: View, collection: Catalogue, input: Fields): number {
  assertMayWrite(view.principal, collection);
  const { fields, links } = changesIn(collection, input);
  if (typeof fields.name !== 'string') {
    throw new ApiError('ValidationError', 'name: An entry needs a name');
  }
  const owner = ownerOfWrites(view.principal);
  assertIsNew(view, collection, owner, fields.name);

  // Under its CVE id, a vulnerability gains whatever the publishers say of it later.
  const cve = collection.name === 'vulnerabilities' ? cveIdOf(fields.name) : undefined;
  const identity = cve ?? `analyst:${randomUUID()}`;
  const { id } = recordNamed(view.db, owner, { collection: collection.name, identity });
  const known = {
    created_at: new Date().toISOString(),
    ...(cve && { name: cve, external_id: cve }),
  };
  applyChanges(view, entryWithId(view, id), { fields: { ...fields, ...known }, links });
  return id;
}

/** Returns the entry's id. */
export function editEntry(
  view: View,
  collection: Catalogue,
  { id, input, version }: { id: string; input: Fields; version: number | undefined },
): number {
  const entry = getRecord(view, collection, id);
  assertMayWrite(view.principal, collection);
  assertMayChange(view.principal, entry.owner);
  assertVersion(entry, version);
  applyChanges(view, entryWithId(view, entry.id), changesIn(collection, input));
  return entry.id;
}

function applyChanges(view: View, entry: EditedEntry, { fields, links }: Changes): void {
  saveEdit(view.db, entry, { fields });
  for (const list of links) editLinks(view, entry, list);
}

/** Only what was sent: the schema's defaults would otherwise blank the sources' values. */
function changesIn(collection: Catalogue, input: Fields): Changes {
  const parsed = Object.entries(parseInput(editSchema(collection), input));
  const sent = parsed.filter(([name]) => name in input);
  const isLink = ([name]: [string, unknown]): boolean => name in collection.relations;
  return {
    fields: Object.fromEntries(sent.filter((each) => !isLink(each))),
    links: sent.filter(isLink).map(([name, ids]) => ({ name, ids: idsSchema.parse(ids) })),
  };
}

function editSchema({ schema, name: catalogue }: Catalogue): z.ZodObject {
  const fields = Object.entries(schema.shape)
    .filter(([name]) => !KEPT_BY_THE_PORTAL.has(name))
    .map(([name, field]) => [name, STRICTER[name] ?? field]);
  const links = EDITABLE_LINKS[catalogue].map((name) => [name, idsSchema]);
  return z.strictObject(Object.fromEntries([...fields, ...links])).partial();
}

/** A second entry of the same name would be merged with the first, and overwrite it unasked. */
function assertIsNew({ db }: View, collection: Catalogue, owner: number, name: string): void {
  if (!collection.mergesByName && collection.name !== 'vulnerabilities') return;
  const entries = db.all<{ id: number; name: string }>(sql`
    SELECT id, name FROM records
    WHERE collection = ${collection.name} AND owner = ${owner} AND listed`);
  const wanted = collection.mergesByName ? squash(name) : '';
  const namesake = entries.find((entry) =>
    wanted ? squash(entry.name) === wanted : entry.name === name.toUpperCase(),
  );
  if (!namesake) return;
  const message = `"${namesake.name}" is already in this catalogue. Edit that entry.`;
  throw new ApiError('Conflict', message, { id: namesake.id });
}
