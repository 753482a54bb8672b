import { NonIdealState, Switch } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { usePagedList, type ListSource } from '#renderer/api/lists.ts';
import { useEntityDrawer } from '#renderer/entities/drawer-state.ts';
import { DataGrid, type GridColumn } from '#renderer/ui/data-grid.tsx';
import { formatCount } from '#renderer/ui/formats.ts';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { Muted, Page } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Entity } from '#shared/api/catalogue.ts';
import { allOf, asYouType } from '#shared/filter/write-filter.ts';
import styles from './catalogues.module.css';

export interface Catalogue<Row> {
  title: string;
  source: ListSource<Row>;
  columns: GridColumn<Row>[];
  /** The order while nothing is searched for. A search puts the best match first. */
  defaultSort: string;
  searchLabel: string;
  /** What fills it, for when it is empty. */
  filledBy: string;
}

export function CatalogueTable<Row extends Entity>({
  catalogue,
}: {
  catalogue: Catalogue<Row>;
}): ReactElement {
  const { title, source, columns, defaultSort, searchLabel, filledBy } = catalogue;
  const drawer = useEntityDrawer();
  const [text, setText] = useUrlState('q');
  const [relevant, setRelevant] = useUrlState('relevant');
  const [sort, setSort] = useUrlState('sort', text ? '' : defaultSort);

  // Revoked and deprecated entries stay out of the way, but a search still finds them.
  const filter = allOf(asYouType(text) || 'status:live', relevant && 'relevant:true');
  const list = usePagedList(source, { filter, sort: sort && `${sort},${defaultSort}` });

  const controls = (
    <>
      <SearchBox
        className={styles.search}
        label={searchLabel}
        value={text}
        onChange={(value) => setText(value, { replace: true })}
      />
      <Switch
        className={styles.switch}
        label="Matches Your Relevancy"
        checked={Boolean(relevant)}
        onChange={({ target }) => setRelevant(target.checked ? 'true' : '')}
      />
      <output className={styles.total}>
        {list.firstPage.data && (
          <Muted>{`${formatCount(list.total)} ${list.total === 1 ? 'entry' : 'entries'}`}</Muted>
        )}
      </output>
    </>
  );
  const empty =
    text || relevant ? (
      <NonIdealState icon="search" title="Your search didn't match any results" />
    ) : (
      <NonIdealState
        icon="database"
        title={`No ${title.toLowerCase()} yet`}
        description={filledBy}
        action={<ImportButton intent="primary" />}
      />
    );

  return (
    <Page title={title} controls={controls}>
      <Loaded query={list.firstPage}>
        {({ total }) =>
          total === 0 ? (
            empty
          ) : (
            <DataGrid
              // A new search or order starts again from the top.
              key={filter + sort}
              columns={columns}
              list={list}
              sort={sort}
              onSort={setSort}
              isSelected={({ id }) => id === drawer.shown?.id}
              onOpen={drawer.open}
              onHover={drawer.prefetch}
            />
          )
        }
      </Loaded>
    </Page>
  );
}
