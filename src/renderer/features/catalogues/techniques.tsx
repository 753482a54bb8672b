import type { ReactElement } from 'react';
import { catalogueOf, type EntityOf } from '#renderer/api/catalogue.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { CatalogueTable, type Catalogue } from './catalogue-table.tsx';
import * as common from './common-columns.tsx';

const CATALOGUE: Catalogue<EntityOf<'attcks'>> = {
  title: 'ATT&CK',
  source: catalogueOf('attcks'),
  // In the order of their ids, sub-techniques follow their parents.
  defaultSort: 'external_id',
  searchLabel: 'Technique id, name or any word',
  filledBy: 'Import the Enterprise, Mobile or ICS bundle of MITRE ATT&CK.',
  columns: [
    { ...common.ID_COLUMN, width: 100 },
    {
      ...common.NAME_COLUMN,
      width: 300,
      grows: 4,
      render: (technique) => (
        <>
          {technique.parents[0] && <Muted>{technique.parents[0].name} › </Muted>}
          {common.NAME_COLUMN.render(technique)}
        </>
      ),
    },
    {
      title: 'MITRE tactic',
      width: 180,
      grows: 2,
      render: ({ mitre_kill_chain: tactics }) => tactics.join(', '),
    },
    common.RELEVANCY_COLUMN,
    common.UPDATED_COLUMN,
  ],
};

export function TechniquesPage(): ReactElement {
  return <CatalogueTable catalogue={CATALOGUE} />;
}
