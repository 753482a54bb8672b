import { Button, NonIdealState } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { usePermission } from '#renderer/api/access.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { profileQuery } from '#renderer/api/profile.ts';
import { RANKING, UNRESOLVED } from '#renderer/api/vulnerability-ranking.ts';
import { VulnerabilityTabs } from '#renderer/entities/vulnerability-tabs.tsx';
import { formatCount } from '#renderer/ui/formats.ts';
import { OrganisationButton } from '#renderer/entities/organisation-button.tsx';
import { WaysToFill } from '#renderer/entities/ways-to-fill.tsx';
import { Muted, Page } from '#renderer/ui/layout.tsx';
import { PagedTable, usePageRange, useTableFilter } from '#renderer/ui/paged-table.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { UrlSwitch } from '#renderer/ui/url-switch.tsx';
import { allOf, asYouType } from '#shared/filter/write-filter.ts';
import { RANKING_COLUMNS } from './ranking-columns.tsx';
import { RankingRule } from './ranking-rule.tsx';
import styles from './vulnerabilities.module.css';

const SWITCHES = [
  { name: 'exploited', label: 'Known exploited', filter: 'known_exploited:true' },
  { name: 'exposed', label: 'On my assets', filter: 'assets:*', needsAssets: true },
  { name: 'unresolved', label: 'Hide resolved', filter: UNRESOLVED },
];

export function RankingPage(): ReactElement {
  const [parameters] = useSearchParams();
  const [text, setText] = useTableFilter('find');
  const seesAssets = usePermission('easm');
  const switches = SWITCHES.filter(({ needsAssets }) => !needsAssets || seesAssets);
  const switched = switches.filter(({ name }) => parameters.get(name));
  const filter = allOf(asYouType(text), ...switched.map((each) => each.filter));
  const query = useQuery({
    ...listQuery(RANKING, { filter, ...usePageRange() }),
    placeholderData: keepPreviousData,
  });
  const total = query.data?.total;
  return (
    <Page title="Vulnerabilities" controls={<VulnerabilityTabs current="ranking" />}>
      <div className={styles.page}>
        <div className={styles.filters}>
          <SearchBox label="Find a CVE or product" value={text} onChange={setText} />
          {switches.map(({ name, label }) => (
            <UrlSwitch key={name} name={name} label={label} />
          ))}
          <span className={styles.total} role="status">
            {total !== undefined && <Muted>{formatCount(total)} ranked</Muted>}
          </span>
          <RankingRule />
        </div>
        <PagedTable
          label="Ranked vulnerabilities"
          columns={RANKING_COLUMNS}
          query={query}
          empty={filter ? <NoMatch /> : <NothingRanked />}
        />
      </div>
    </Page>
  );
}

function NoMatch(): ReactElement {
  const [, setParameters] = useSearchParams();
  return (
    <NonIdealState
      icon="search"
      title="None of your vulnerabilities matches"
      action={<Button text="Clear filters" onClick={() => setParameters({})} />}
    />
  );
}

function NothingRanked(): ReactElement {
  const hasTechnologies = Boolean(useQuery(profileQuery).data?.technologies.length);
  return hasTechnologies ? (
    <NonIdealState
      icon="shield"
      title="No known vulnerability is in your technologies"
      description="The KEV, NVD and EPSS collectors, or their files, fill this."
      action={<WaysToFill />}
    />
  ) : (
    <NonIdealState
      icon="shield"
      title="Your organisation lists no technologies"
      description="The vulnerabilities of the vendors and products that you list are ranked here."
      action={<OrganisationButton />}
    />
  );
}
