import type { ReactElement } from 'react';
import { catalogueOf } from '#renderer/api/catalogue.ts';
import { formatChance } from '#renderer/entities/vulnerability-risk.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import type { Vulnerability } from '#shared/api/catalogue.ts';
import { defangText } from '#shared/defang.ts';
import { CataloguePage } from './catalogue-page.tsx';
import type { Catalogue } from './catalogue.ts';
import { NAME_COLUMN, RELEVANCY_COLUMN } from './common-columns.tsx';

const CATALOGUE: Catalogue<Vulnerability> = {
  name: 'vulnerabilities',
  source: catalogueOf('vulnerabilities'),
  defaultSort: '-updated_at',
  searchLabel: 'CVE or any word',
  switches: [{ name: 'exploited', label: 'Known exploited', filter: 'known_exploited:true' }],
  filledBy: "Import CISA's Known Exploited Vulnerabilities catalogue, CVE records or an NVD feed.",
  columns: [
    { ...NAME_COLUMN, title: 'ID', width: 150, grows: 0 },
    {
      title: 'Priority',
      width: 100,
      sort: '-priority',
      render: ({ priority }) => <PriorityTag priority={priority} />,
    },
    {
      title: 'CVSS',
      width: 160,
      grows: 1,
      sort: '-cvss',
      render: ({ cvss, cvss_version: version, cvss_scorer: scorer }) =>
        cvss !== null && (
          <>
            <b>{cvss.toFixed(1)}</b> <Muted>{`v${version} · ${scorer}`}</Muted>
          </>
        ),
    },
    {
      title: 'EPSS',
      width: 80,
      sort: '-epss',
      render: ({ epss }) => epss !== null && formatChance(epss),
    },
    {
      title: 'Known exploited',
      width: 145,
      sort: '-kev_added_at',
      render: ({ known_exploited: isExploited, kev_added_at: added }) =>
        isExploited && <>Yes {added && <Muted>{formatDay(added)}</Muted>}</>,
    },
    {
      title: 'Title',
      width: 200,
      grows: 8,
      sort: 'title',
      render: ({ title, description }) => defangText(title ?? description ?? ''),
    },
    { ...RELEVANCY_COLUMN, width: 140, grows: 1 },
  ],
};

export function VulnerabilitiesPage(): ReactElement {
  return <CataloguePage catalogue={CATALOGUE} />;
}
