import { ApiError, parseInput } from '#shared/api-error.ts';
import type { Tlp } from '#shared/api/basics.ts';
import { idListSchema, type NewRequest } from '#shared/api/requests.ts';
import { unique } from '#shared/words.ts';
import { z } from 'zod';
import type { Requests } from '../../collections/requests.ts';
import { COLLECTIONS } from '../../collections/collections.ts';
import type { RecordKey } from '../records.ts';
import { COMMON, inScope, mayRead, type View } from '../scope.ts';
import { sql } from '../sql.ts';

const OTHER_ID_KEYS = ['ticket', 'alert', 'related', 'relationship'];
const groupSchema = z.record(z.string(), z.unknown()).refine((group) => !('id' in group));

export interface RelatedRecord extends RecordKey {
  name: string;
  tlp: Tlp | null;
}

/** The alerts, reports and catalogue entries that a new request says it is about. */
export function relatedRecords(
  view: View,
  collection: Requests,
  request: NewRequest,
): RelatedRecord[] {
  const { db, principal } = view;
  const relations = Object.values(collection.relations);
  return unique(idsIn(request, collection)).map((id) => {
    const record = db.get<RelatedRecord>(sql`
      SELECT id, collection, owner, name, data ->> 'tlp' AS tlp FROM records r
      WHERE id = ${id} AND listed AND ${inScope(principal, 'r')}`);
    const isUsable =
      record &&
      relations.some(({ to }) => to === record.collection) &&
      mayRead(principal, COLLECTIONS[record.collection]);
    if (!isUsable) throw new ApiError('NotFound', `There is no alert or report ${id}.`);
    return record;
  });
}

/** The client that is named, or else the one whose alert it is about, or else the sender's own. */
export function clientFor(
  { principal }: View,
  { clients = [], subclient_id: subclients = [] }: NewRequest,
  related: RelatedRecord[],
): number {
  const [named, second] = unique(subclients.length > 0 ? subclients : clients);
  if (second !== undefined) {
    throw new ApiError('ValidationError', 'clients: A request belongs to one client');
  }
  if (named !== undefined && !principal.clientIds.includes(named)) {
    throw new ApiError('Forbidden', `You cannot send a request as client ${named}.`);
  }
  const owned = related.filter(({ owner }) => owner !== COMMON);
  const client = named ?? owned[0]?.owner ?? principal.clientId;
  const foreign = owned.find(({ owner }) => owner !== client);
  if (foreign) {
    const message = `Ticket ${foreign.id} belongs to another client than this request.`;
    throw new ApiError('ValidationError', message);
  }
  return client;
}

/** Ids are unique across collections, so a key only has to say that it holds some. */
function idsIn(fields: Record<string, unknown>, collection: Requests): number[] {
  const stems = new Set([...Object.keys(collection.relations), ...OTHER_ID_KEYS].map(stemOf));
  return Object.entries(fields).flatMap(([key, value]) => {
    if (value === undefined || !stems.has(stemOf(key))) return [];
    const { data: group } = groupSchema.safeParse(value);
    if (group) return idsIn(group, collection);
    return parseInput(z.record(z.string(), idListSchema), { [key]: value })[key] ?? [];
  });
}

/** `incidents`, `incident_id` and `incidentIds` have the same one. */
function stemOf(key: string): string {
  return key
    .toLowerCase()
    .replaceAll('_', '')
    .replace(/s?(?:ids?)?$/, '');
}
