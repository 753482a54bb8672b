import type { ReactElement } from 'react';
import { usePagedList } from '#renderer/api/lists.ts';
import { useEntityDrawer } from '#renderer/entities/drawer-state.ts';
import { DataGrid } from '#renderer/ui/data-grid.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Entity } from '#shared/api/catalogue.ts';
import type { Catalogue } from './catalogue.ts';

interface Props<Row> {
  catalogue: Catalogue<Row>;
  filter: string;
}

export function CatalogueTable<Row extends Entity>(props: Props<Row>): ReactElement {
  const { catalogue, filter } = props;
  const { source, columns, defaultSort } = catalogue;
  const drawer = useEntityDrawer();
  const [text] = useUrlState('q');
  const [sort, setSort] = useUrlState('sort', text ? '' : defaultSort);
  // Ties, such as all the entries that match nothing in the profile, come newest first.
  const list = usePagedList(source, { filter, sort: sort && `${sort},-updated_at,name` });

  return (
    <Loaded query={list.firstPage}>
      {() => (
        <DataGrid
          listKey={filter + sort}
          columns={columns}
          list={list}
          sort={sort}
          onSort={setSort}
          isSelected={({ id }) => id === drawer.shown?.id}
          onOpen={drawer.open}
          onHover={drawer.prefetch}
        />
      )}
    </Loaded>
  );
}
