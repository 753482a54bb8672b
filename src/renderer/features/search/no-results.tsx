import { Button, NonIdealState } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { hasFilters } from '#shared/search/search-address.ts';
import { SEARCH_TABS, type TabName } from '#shared/search/tabs.ts';
import { NO_FILTERS, useSearchPlace } from './search-state.ts';
import styles from './search.module.css';
import type { TabSummary } from './tab-summaries.ts';

interface Props {
  tab: TabName;
  summaries: TabSummary[];
}

export function NoResults({ tab, summaries }: Props): ReactElement {
  const [place, change] = useSearchPlace();
  const others = summaries.filter(({ total }) => total);
  const advice =
    others.length > 0
      ? `There are none in ${SEARCH_TABS[tab].label}, but other tabs have some.`
      : (refusalIn(summaries) ?? 'Try fewer words, or end a word with * to match how it starts.');
  return (
    <NonIdealState icon="search" title="Your search didn't match any results" description={advice}>
      <div className={styles.ways}>
        {others.map(({ name, total = 0 }) => (
          <Button
            key={name}
            text={`${SEARCH_TABS[name].label} (${formatCount(total)})`}
            onClick={() => change({ tab: name })}
          />
        ))}
        {place.timeframe && (
          <Button icon="time" text="Show all time" onClick={() => change({ timeframe: '' })} />
        )}
        {hasFilters({ ...place, timeframe: '' }) && (
          <Button
            icon="filter-remove"
            text="Search without filters"
            onClick={() => change(NO_FILTERS)}
          />
        )}
      </div>
    </NonIdealState>
  );
}

/** One collection's lack of a field is no fault. A bad value is, and so is a field that none has. */
function refusalIn(summaries: TabSummary[]): string | undefined {
  const refusals = summaries.flatMap(({ error }) => (hasStatus(error, 400) ? [error] : []));
  const badValue = refusals.find(({ code }) => code !== 'AttributeError');
  if (badValue) return badValue.message;
  if (refusals.length < summaries.length) return undefined;
  const [field = ''] = /".*"/.exec(refusals[0]?.message ?? '') ?? [];
  const isSameField = refusals.every(({ message }) => message.includes(field));
  return isSameField
    ? `No tab has a field called ${field}. Put text that has a colon in quotation marks.`
    : 'No one tab has all the fields in this search.';
}
