import { Button } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import {
  savedSearchesQuery,
  useDeleteSearch,
  useRenameSearch,
} from '#renderer/api/saved-searches.ts';
import { Muted, Page, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { SavedSearch, Search } from '#shared/api/searches.ts';
import { searchRoute } from '#shared/search/search-address.ts';
import { SEARCH_TABS } from '#shared/search/tabs.ts';
import { NamePopover } from '#renderer/ui/name-popover.tsx';
import { Question } from '#renderer/ui/question.tsx';
import styles from './search.module.css';
import { SyntaxHelp } from './syntax-help.tsx';
import { useTargetNames } from './target-filter.tsx';
import { timeframeLabel } from '#renderer/ui/timeframe-filter.tsx';

export function StartPage(): ReactElement {
  const query = useQuery(savedSearchesQuery);
  return (
    <Page title="Find what you are looking for">
      <div className={styles.start}>
        <Muted>
          Type in the box at the top of the window to search intelligence, alerts, signals and the
          catalogues at once.
        </Muted>
        <Section title="Saved searches">
          <Loaded query={query}>{(searches) => <SavedSearches searches={searches} />}</Loaded>
        </Section>
        <Section title="Syntax">
          <SyntaxHelp />
        </Section>
      </div>
    </Page>
  );
}

function SavedSearches({ searches }: { searches: SavedSearch[] }): ReactElement {
  if (searches.length === 0) {
    return <Muted>None yet. Run a search and choose Save search to keep it here.</Muted>;
  }
  return (
    <ul className={styles.saved}>
      {searches.map((saved) => (
        <SavedSearchRow key={saved.id} saved={saved} />
      ))}
    </ul>
  );
}

function SavedSearchRow({ saved: { id, name, search } }: { saved: SavedSearch }): ReactElement {
  const rename = useRenameSearch(id);
  const remove = useDeleteSearch(id);
  const [isConfirming, setConfirming] = useState(false);
  return (
    <li>
      <div>
        <Link to={searchRoute(search)} dir="auto">
          {name}
        </Link>
        <Outline search={search} />
      </div>
      <NamePopover action="Rename" name={name} onSubmit={rename.mutateAsync}>
        <Button variant="minimal" icon="edit" title="Rename" aria-label={`Rename ${name}`} />
      </NamePopover>
      <Button
        variant="minimal"
        icon="trash"
        title="Delete"
        aria-label={`Delete ${name}`}
        onClick={() => setConfirming(true)}
      />
      {isConfirming && (
        <Question
          cancelButtonText="Cancel"
          confirmButtonText="Delete"
          onConfirm={() => void remove.mutateAsync().catch(showError)}
          onClose={() => setConfirming(false)}
        >
          Delete the saved search “{name}”?
        </Question>
      )}
    </li>
  );
}

function Outline({ search }: { search: Search }): ReactElement {
  const parts = [
    search.tab && SEARCH_TABS[search.tab].label,
    search.timeframe && timeframeLabel(search.timeframe),
    ...useTargetNames('sectors', search.industries),
    ...useTargetNames('countries', search.locations),
  ];
  return (
    <Muted>
      <code>{search.q}</code>
      {parts.map((part) => (part ? ` · ${part}` : '')).join('')}
    </Muted>
  );
}
