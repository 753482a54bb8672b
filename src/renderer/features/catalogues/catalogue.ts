import type { ListSource } from '#renderer/api/lists.ts';
import type { GridColumn } from '#renderer/ui/data-grid.tsx';
import type { CatalogueName } from '#shared/api/catalogue.ts';

/** The catalogues that have a page of their own. */
export type PagedName = Extract<
  CatalogueName,
  'threat_actors' | 'malware_kits' | 'attcks' | 'sources' | 'vulnerabilities'
>;

/** A switch above a table. It is off unless its name is in the URL. */
export interface CatalogueSwitch {
  name: string;
  label: string;
  filter: string;
}

export interface Catalogue<Row> {
  name: PagedName;
  source: ListSource<Row>;
  columns: GridColumn<Row>[];
  /** The order while nothing is searched for. A search puts the best match first. */
  defaultSort: string;
  searchLabel: string;
  /** Besides those that every catalogue has. */
  switches?: CatalogueSwitch[];
  /** What fills it, for when it is empty. */
  filledBy: string;
}
