import type { ReactElement } from 'react';
import { catalogueOf, type EntityOf } from '#renderer/api/catalogue.ts';
import { ReliabilityBadge } from '#renderer/ui/grade-badges.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import { defangText } from '#shared/defang.ts';
import { CataloguePage } from './catalogue-page.tsx';
import type { Catalogue } from './catalogue.ts';
import * as common from './common-columns.tsx';

const CATALOGUE: Catalogue<EntityOf<'sources'>> = {
  name: 'sources',
  source: catalogueOf('sources'),
  defaultSort: 'name',
  searchLabel: 'Name or any word',
  filledBy: 'Each publisher whose files you import becomes a source, which you can then grade.',
  columns: [
    { ...common.NAME_COLUMN, width: 185, grows: 2 },
    { title: 'Type', width: 165, grows: 1, sort: 'type', render: ({ type }) => type },
    {
      title: 'Reliability',
      width: 115,
      sort: 'reliability',
      render: ({ reliability }) =>
        reliability ? <ReliabilityBadge reliability={reliability} /> : <Muted>Not assessed</Muted>,
    },
    { title: 'Default TLP', width: 135, render: (source) => <TlpTag tlp={source.default_tlp} /> },
    { title: 'Site', width: 140, grows: 3, render: ({ url }) => url && siteOf(url) },
    { ...common.RELEVANCY_COLUMN, grows: 1 },
    common.UPDATED_COLUMN,
  ],
};

/** In a narrow column, the start of an address would fill the room and say nothing. */
function siteOf(url: string): string {
  return defangText(url.replace(/^https?:\/\/(www\.)?/, '').replace(/\/$/, ''));
}

export function SourcesPage(): ReactElement {
  return <CataloguePage catalogue={CATALOGUE} />;
}
