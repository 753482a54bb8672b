import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useSaveSearch } from '#renderer/api/saved-searches.ts';
import { OpenInAnalytics } from '#renderer/entities/open-in-analytics.tsx';
import { Popover } from '#renderer/ui/popover.tsx';
import { showSuccess } from '#renderer/ui/toasts.ts';
import { SEARCH_NAME_LENGTH, type Search } from '#shared/api/searches.ts';
import { hasFilters } from '#shared/search/search-address.ts';
import { inAnalytics } from '#shared/search/search-filter.ts';
import { NamePopover } from '#renderer/ui/name-popover.tsx';
import { NO_FILTERS, useSearchPlace } from './search-state.ts';
import styles from './search.module.css';
import { SyntaxHelp } from './syntax-help.tsx';
import { TargetFilter } from './target-filter.tsx';
import { TimeframeFilter } from '#renderer/ui/timeframe-filter.tsx';

export function FilterBar(): ReactElement {
  const [{ page: _page, ...search }, change] = useSearchPlace();
  const help = (
    <div className={styles.popover}>
      <SyntaxHelp />
    </div>
  );
  return (
    <div className={styles.filters}>
      <TimeframeFilter value={search.timeframe} onChange={(timeframe) => change({ timeframe })} />
      <TargetFilter
        label="Industry"
        collection="sectors"
        ids={search.industries}
        onChange={(industries) => change({ industries })}
      />
      <TargetFilter
        label="Location"
        collection="countries"
        ids={search.locations}
        onChange={(locations) => change({ locations })}
      />
      {hasFilters(search) && (
        <Button variant="minimal" text="Clear filters" onClick={() => change(NO_FILTERS)} />
      )}
      <span className={styles.spacer} />
      <OpenInAnalytics {...inAnalytics(search)} />
      <SaveSearch search={search} />
      <Popover content={help} placement="bottom-end">
        <Button variant="minimal" icon="help" text="Syntax" />
      </Popover>
    </div>
  );
}

function SaveSearch({ search }: { search: Search }): ReactElement {
  const save = useSaveSearch();
  const saveAs = async (name: string): Promise<void> => {
    await save.mutateAsync({ name, search });
    showSuccess('Saved. Your saved searches are on the Search page.');
  };
  return (
    <NamePopover action="Save" name={search.q.slice(0, SEARCH_NAME_LENGTH)} onSubmit={saveAs}>
      <Button variant="minimal" icon="bookmark" text="Save search" />
    </NamePopover>
  );
}
