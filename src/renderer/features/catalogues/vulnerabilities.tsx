import type { ReactElement } from 'react';
import { catalogueOf } from '#renderer/api/catalogue.ts';
import { formatDay } from '#renderer/ui/formats.ts';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import type { Vulnerability } from '#shared/api/catalogue.ts';
import { defangText } from '#shared/defang.ts';
import { CatalogueTable, type Catalogue } from './catalogue-table.tsx';
import { NAME_COLUMN, RELEVANCY_COLUMN } from './common-columns.tsx';

const CATALOGUE: Catalogue<Vulnerability> = {
  title: 'Vulnerabilities',
  source: catalogueOf('vulnerabilities'),
  defaultSort: '-updated_at',
  searchLabel: 'CVE id, vendor or any word',
  filledBy: "Import CISA's Known Exploited Vulnerabilities catalogue, as JSON or CSV.",
  columns: [
    { ...NAME_COLUMN, title: 'ID', width: 150, grows: 0 },
    {
      title: 'Priority',
      width: 95,
      sort: '-priority',
      render: ({ priority }) => <PriorityTag priority={priority} />,
    },
    {
      title: 'Title',
      width: 260,
      grows: 6,
      sort: 'title',
      render: ({ title, description }) => defangText(title ?? description ?? ''),
    },
    { ...RELEVANCY_COLUMN, grows: 1 },
    {
      title: 'Added to KEV',
      width: 125,
      sort: '-kev_added_at',
      render: ({ kev_added_at: added }) => added && formatDay(added),
    },
    {
      title: 'CISA due date',
      width: 125,
      sort: '-kev_due_at',
      render: ({ kev_due_at: due }) => due && formatDay(due),
    },
  ],
};

export function VulnerabilitiesPage(): ReactElement {
  return <CatalogueTable catalogue={CATALOGUE} />;
}
