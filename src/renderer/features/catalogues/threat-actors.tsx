import type { ReactElement } from 'react';
import { catalogueOf } from '#renderer/api/catalogue.ts';
import type { ThreatActor } from '#shared/api/catalogue.ts';
import { CatalogueTable, type Catalogue } from './catalogue-table.tsx';
import {
  NAME_COLUMN,
  RELEVANCY_COLUMN,
  SOURCES_COLUMN,
  UPDATED_COLUMN,
} from './common-columns.tsx';

const CATALOGUE: Catalogue<ThreatActor> = {
  title: 'Threat Actors',
  source: catalogueOf('threat_actors'),
  defaultSort: '-relevancy',
  searchLabel: 'Name, alias or any word',
  filledBy:
    'Import MITRE ATT&CK for known groups, or ransomware.live victims for leak-site groups.',
  columns: [
    NAME_COLUMN,
    { title: 'ID', width: 80, sort: 'external_id', render: (actor) => actor.external_id },
    RELEVANCY_COLUMN,
    { title: 'Also known as', width: 200, grows: 3, render: ({ aliases }) => aliases.join(', ') },
    SOURCES_COLUMN,
    UPDATED_COLUMN,
  ],
};

export function ThreatActorsPage(): ReactElement {
  return <CatalogueTable catalogue={CATALOGUE} />;
}
