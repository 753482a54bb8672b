import type { ReactElement } from 'react';
import { catalogueOf } from '#renderer/api/catalogue.ts';
import { CapabilityBadge } from '#renderer/ui/grade-badges.tsx';
import type { ThreatActor } from '#shared/api/catalogue.ts';
import { CataloguePage } from './catalogue-page.tsx';
import type { Catalogue } from './catalogue.ts';
import * as common from './common-columns.tsx';

const CATALOGUE: Catalogue<ThreatActor> = {
  name: 'threat_actors',
  source: catalogueOf('threat_actors'),
  defaultSort: '-relevancy',
  searchLabel: 'Name, alias or any word',
  filledBy:
    'Import MITRE ATT&CK or a MISP galaxy for known groups, or ransomware.live victims for leak-site groups.',
  columns: [
    common.NAME_COLUMN,
    common.ID_COLUMN,
    { ...common.RELEVANCY_COLUMN, width: 210 },
    common.ALIASES_COLUMN,
    { title: 'Sponsoring Country', width: 145, render: ({ locations }) => locations[0]?.name },
    {
      title: 'Capability',
      width: 115,
      render: (actor) => <CapabilityBadge capability={actor.threat_actor_capability} />,
    },
    common.UPDATED_COLUMN,
  ],
};

export function ThreatActorsPage(): ReactElement {
  return <CataloguePage catalogue={CATALOGUE} />;
}
