import type { ReactElement } from 'react';
import { catalogueOf, type EntityOf } from '#renderer/api/catalogue.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { CataloguePage } from './catalogue-page.tsx';
import type { Catalogue } from './catalogue.ts';
import * as common from './common-columns.tsx';

const CATALOGUE: Catalogue<EntityOf<'attcks'>> = {
  name: 'attcks',
  source: catalogueOf('attcks'),
  // In the order of their ids, sub-techniques follow their parents.
  defaultSort: 'external_id',
  searchLabel: 'ID or any word',
  switches: [{ name: 'roots', label: 'Hide sub-techniques', filter: 'NOT parents:*' }],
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
    { ...common.RELEVANCY_COLUMN, width: 190 },
    common.UPDATED_COLUMN,
  ],
};

export function TechniquesPage({ overview }: { overview: ReactElement }): ReactElement {
  return <CataloguePage catalogue={CATALOGUE} overview={overview} />;
}
