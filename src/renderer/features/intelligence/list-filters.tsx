import { Button, HTMLSelect, type IconName } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { summaryQuery } from '#renderer/api/lists.ts';
import { formatCount, zoneName } from '#renderer/ui/formats.ts';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { defangText } from '#shared/defang.ts';
import { TIMEFRAME_PRESETS } from '#shared/search/timeframes.ts';
import styles from './index.module.css';
import { ORDERS } from './list-view.ts';

/** Reports are not published in the future, so the other presets would find nothing new. */
const PRESETS = TIMEFRAME_PRESETS.filter(({ value }) => /^(?:today|yesterday|last)/.test(value));

export function ListFilters({ path }: { path: string }): ReactElement {
  const [text, setText] = useUrlState('q');
  const [period, setPeriod] = useUrlState('timeframe');
  const [order, setOrder] = useUrlState('sort', 'newest');
  const periods = PRESETS.map(({ value, label }) => ({
    value,
    label: `${label} (${zoneName()})`,
  }));
  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <SearchBox
        className={styles.search}
        label="Filter reports"
        value={text}
        onChange={(value) => setText(value, { replace: true })}
      />
      <CategoryFilter path={path} />
      <HTMLSelect
        aria-label="Published"
        options={[{ value: '', label: 'Any time' }, ...periods]}
        value={period}
        onChange={({ target }) => setPeriod(target.value)}
      />
      <Toggle name="unread" icon="dot" text="Unread" />
      <Toggle name="relevant" icon="locate" text="Relevant" />
      <HTMLSelect
        minimal
        aria-label="Order"
        options={ORDERS}
        value={order}
        onChange={({ target }) => setOrder(target.value)}
      />
    </div>
  );
}

/** Offers the categories that have reports, a source's own among them. */
function CategoryFilter({ path }: { path: string }): ReactElement {
  const [category, setCategory] = useUrlState('category');
  const { data } = useQuery(summaryQuery(path, { agg: 'category(limit:100)' }));
  const counts = new Map(
    data?.aggregations.category?.map(({ key, count }) => [String(key), count]),
  );
  if (category && !counts.has(category)) counts.set(category, 0);
  const options = [...counts]
    .map(([value, count]) => ({ value, label: `${defangText(value)} (${formatCount(count)})` }))
    .toSorted((first, second) => first.value.localeCompare(second.value));
  return (
    <HTMLSelect
      className={styles.category}
      aria-label="Category"
      options={[{ value: '', label: 'All categories' }, ...options]}
      value={category}
      onChange={({ target }) => setCategory(target.value)}
    />
  );
}

function Toggle({
  name,
  icon,
  text,
}: {
  name: string;
  icon: IconName;
  text: string;
}): ReactElement {
  const [value, setValue] = useUrlState(name);
  const isOn = value === 'true';
  return (
    <Button
      icon={icon}
      text={text}
      intent={isOn ? 'primary' : 'none'}
      aria-pressed={isOn}
      onClick={() => setValue(isOn ? '' : 'true')}
    />
  );
}
