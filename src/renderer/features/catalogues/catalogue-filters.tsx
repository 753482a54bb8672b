import { HTMLSelect } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { FilterSwitch } from '#renderer/ui/url-switch.tsx';
import { allOf, asYouType } from '#shared/filter/write-filter.ts';
import type { Catalogue, CatalogueSwitch } from './catalogue.ts';
import styles from './catalogues.module.css';

type Filtered = Pick<Catalogue<unknown>, 'searchLabel' | 'switches'>;

const COMMON_SWITCHES: CatalogueSwitch[] = [
  { name: 'relevant', label: 'Matches Your Relevancy', filter: 'relevant:true' },
  { name: 'reported', label: 'Seen in reporting', filter: 'raw_intel:* OR finished_intel:*' },
];

const STATUSES = [
  { value: 'retired', label: 'Revoked or deprecated' },
  { value: 'all', label: 'Any status' },
];

function switchesOf({ switches = [] }: Filtered): CatalogueSwitch[] {
  return [...COMMON_SWITCHES, ...switches];
}

/** Revoked and deprecated entries stay out of the way, but a search still finds them. */
function statusFilter(status: string | null, isSearching: boolean): string {
  if (status === 'retired') return 'status:(revoked OR deprecated)';
  return status === 'all' || isSearching ? '' : 'status:live';
}

/** The filter that the controls come to, and whether the analyst has narrowed it. */
export function useCatalogueFilter(catalogue: Filtered): { filter: string; isNarrowed: boolean } {
  const [query] = useSearchParams();
  const search = asYouType(query.get('q') ?? '');
  const status = query.get('status');
  const switched = switchesOf(catalogue).filter(({ name }) => query.get(name));
  const filters = switched.map(({ filter }) => filter);
  return {
    filter: allOf(search, statusFilter(status, Boolean(search)), ...filters),
    isNarrowed: Boolean(search) || status === 'retired' || switched.length > 0,
  };
}

export function CatalogueFilters(props: {
  catalogue: Filtered;
  children: ReactNode;
}): ReactElement {
  const [text, setText] = useUrlState('q');
  const [status, setStatus] = useUrlState('status');
  return (
    <div className={styles.filters}>
      <SearchBox
        className={styles.search}
        label={props.catalogue.searchLabel}
        value={text}
        onChange={(value) => setText(value, { replace: true })}
      />
      {switchesOf(props.catalogue).map((each) => (
        <RememberedSwitch key={each.name} {...each} />
      ))}
      <HTMLSelect
        minimal
        aria-label="Status"
        options={[{ value: '', label: text ? 'Current first' : 'Current' }, ...STATUSES]}
        value={status}
        onChange={({ target }) => setStatus(target.value)}
      />
      {props.children}
    </div>
  );
}

/** Unlike a table's `UrlSwitch`, each change is a step that Back undoes. */
function RememberedSwitch({ name, label }: CatalogueSwitch): ReactElement {
  const [value, setValue] = useUrlState(name);
  return <FilterSwitch label={label} value={value} onChange={setValue} />;
}
