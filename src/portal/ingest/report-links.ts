import { ApiError } from '#shared/api-error.ts';
import type { Reference } from '#shared/api/basics.ts';
import type { LinkKind } from '../collections/collection.ts';
import { referencesById } from '../store/references.ts';
import { inScope, type View } from '../store/scope.ts';
import { sql } from '../store/sql.ts';
import type { Edit, EditedLink } from './analyst-version.ts';
import { ANALYST } from './derive.ts';

/** How a report links to each catalogue that an analyst can relate it to. */
const LINK_KINDS = new Map<string, LinkKind>([
  ['threat_actors', 'mentions'],
  ['malware_kits', 'mentions'],
  ['attcks', 'mentions'],
  ['vulnerabilities', 'mentions'],
  ['companies', 'mentions'],
  ['sectors', 'targets'],
  ['countries', 'targets'],
  ['technologies', 'affects'],
]);

/** The edit that makes these ids the entries that an analyst has related to a report. */
export function relateTo(view: View, reportId: number, ids: number[]): Edit {
  const added = linksToEntries(view, ids);
  const wanted = new Set(added.map(({ id }) => id));
  const dropped = chosenEntriesOf(view, reportId).filter(({ id }) => !wanted.has(id));
  const removed = linksToEntries(
    view,
    dropped.map(({ id }) => id),
  );
  return { added, removed };
}

/** The entries that an analyst related to a report, without those that its text merely names. */
export function chosenEntriesOf(view: View, reportId: number): Reference[] {
  const ids = view.db.ids(sql`
    SELECT DISTINCT l.to_id AS id FROM links l JOIN versions v ON v.id = l.version_id
    WHERE l.from_id = ${reportId} AND ${inScope(view.principal, 'l')} AND v.source = ${ANALYST.key}`);
  const entries = [...referencesById(view, ids).values()];
  return entries.filter(({ collection }) => LINK_KINDS.has(collection));
}

/** Every link of a report that the caller can see, even to an entry that is yet to be imported. */
export function allLinksOf({ db, principal }: View, reportId: number): EditedLink[] {
  return db.all(sql`
    SELECT DISTINCT l.kind, l.stated_to AS id FROM links l
    WHERE l.from_id = ${reportId} AND ${inScope(principal, 'l')}`);
}

function linksToEntries(view: View, ids: number[]): EditedLink[] {
  const references = referencesById(view, ids);
  return ids.map((id) => {
    const entry = references.get(id);
    const kind = entry && LINK_KINDS.get(entry.collection);
    if (entry && kind) return { kind, id: entry.id };
    throw new ApiError('ValidationError', `related: There is no entry ${id} to relate a report to`);
  });
}
