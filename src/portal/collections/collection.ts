import type { z } from 'zod';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import type { Permission } from '#shared/permissions.ts';
import type { ReportKind } from '#shared/report-kinds.ts';

export type TicketName = ReportKind | 'incidents' | 'takedowns' | 'rfis' | 'support';
type ExposureName = 'assets' | 'scans' | 'identities';
export type CollectionName = CatalogueName | TicketName | ExposureName | 'findings' | 'signals';

/** A link always points the same way: from a ticket, to an actor, to its malware, and so on. */
export type LinkKind =
  | 'uses'
  | 'mentions'
  | 'targets'
  | 'victims'
  | 'affects'
  | 'origin'
  | 'parent'
  | 'tactic'
  | 'replaced_by'
  | 'source'
  | 'concerns';

export interface Relation {
  to: CollectionName;
  direction: 'out' | 'in';
  /** Links of any kind count, unless some are listed. */
  kinds?: LinkKind[];
  /** Served with every record as references, without being asked for. */
  isEmbedded?: boolean;
}

/** Routes, filters, sorting, includes, aggregations and OpenAPI all follow from this. */
export interface Collection {
  name: CollectionName;
  /** Under `/api/v0`. */
  path: string;
  permission: Permission;
  /** Every field in it can be filtered, sorted and aggregated. */
  schema: z.ZodObject;
  /** The fields that a bare term searches. They match by word; other text matches whole. */
  searchable: string[];
  relations: Record<string, Relation>;
  defaultSort: string;
  /** Other spellings of fields and relations in a filter. */
  synonyms?: Record<string, string>;
  /** A filter on one of its entries also matches that entry's descendants. */
  isHierarchy?: boolean;
  /** Its records carry the `relevant_*` lists, and can be filtered and sorted by relevancy. */
  hasRelevancy?: boolean;
  /** Its records carry `user_state.read`, which is each user's own. */
  hasReadState?: boolean;
  /** Its tickets are served with this `tracker_id`. */
  trackerId?: number;
  /** These embedded relations are also served as maps from id to name, such as `sources_by_id`. */
  nameMaps?: string[];
  /** `populate_catalog:true` matches its records that have any of these relations. */
  populates?: Relation[];
  /** Entries from different sources are merged when their names match beyond doubt. */
  mergesByName?: boolean;
  /** Adds the fields that follow from the others, once all sources are combined. */
  complete?: (fields: Record<string, unknown>) => Record<string, unknown>;
}

export function linksTo(to: CollectionName, ...kinds: LinkKind[]): Relation {
  return { to, direction: 'out', kinds: kinds.length > 0 ? kinds : undefined };
}

export function linkedFrom(to: CollectionName, ...kinds: LinkKind[]): Relation {
  return { ...linksTo(to, ...kinds), direction: 'in' };
}

export function embedded(relation: Relation): Relation {
  return { ...relation, isEmbedded: true };
}

export function isCatalogue(collection: Collection): boolean {
  return collection.path.startsWith('catalog/');
}
