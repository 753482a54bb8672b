import { NonIdealState, SegmentedControl } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { lazy, Suspense, type ReactElement } from 'react';
import { summaryQuery } from '#renderer/api/lists.ts';
import { ENTITY_KINDS } from '#renderer/entities/entity-kinds.ts';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { formatCount } from '#renderer/ui/formats.ts';
import { WaysToFill } from '#renderer/entities/ways-to-fill.tsx';
import { Muted, Page } from '#renderer/ui/layout.tsx';
import { Loaded, Loading } from '#renderer/ui/load-states.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Entity } from '#shared/api/catalogue.ts';
import { CatalogueFilters, useCatalogueFilter } from './catalogue-filters.tsx';
import { CatalogueTable } from './catalogue-table.tsx';
import type { Catalogue } from './catalogue.ts';
import styles from './catalogues.module.css';
import { NewEntryButton } from './editing/entry-buttons.tsx';

// The chart library is large, and most visits are for the table.
const CatalogueGraphics = lazy(async () => ({
  default: (await import('#renderer/entities/graphics/catalogue-graphics.tsx')).CatalogueGraphics,
}));

const VIEWS = [
  { value: 'table', label: 'Table' },
  { value: 'graphics', label: 'Graphics' },
];

interface Props<Row> {
  catalogue: Catalogue<Row>;
  /** A third view, which has its own controls. */
  overview?: ReactElement;
}

export function CataloguePage<Row extends Entity>(props: Props<Row>): ReactElement {
  const { catalogue, overview } = props;
  const [asked, setView] = useUrlState('view', 'table');
  const views = overview ? [...VIEWS, { value: 'overview', label: 'Overview' }] : VIEWS;
  const view = views.some(({ value }) => value === asked) ? asked : 'table';
  const controls = (
    <>
      <SegmentedControl
        size="small"
        intent="primary"
        aria-label="View"
        options={views}
        value={view}
        onValueChange={(value) => setView(value)}
      />
      <div className={styles.actions}>
        <NewEntryButton collection={catalogue.name} />
      </div>
    </>
  );
  return (
    <Page title={ENTITY_KINDS[catalogue.name].plural} controls={controls}>
      <Suspense fallback={<Loading />}>
        {view === 'overview' ? overview : <Entries catalogue={catalogue} view={view} />}
      </Suspense>
    </Page>
  );
}

/** The table and the graphics show the same entries, so they share their filters. */
function Entries<Row extends Entity>(props: {
  catalogue: Catalogue<Row>;
  view: string;
}): ReactElement {
  const { catalogue, view } = props;
  const { path } = catalogue.source;
  const { filter, isNarrowed } = useCatalogueFilter(catalogue);
  const count = useQuery({ ...summaryQuery(path, { filter }), placeholderData: keepPreviousData });
  const total = count.data?.total;

  const content = (): ReactElement => {
    if (total === 0) return <NoEntries catalogue={catalogue} isNarrowed={isNarrowed} />;
    if (view === 'table') return <CatalogueTable catalogue={catalogue} filter={filter} />;
    return <CatalogueGraphics collection={catalogue.name} filter={filter} />;
  };
  return (
    <div className={styles.stack}>
      <CatalogueFilters catalogue={catalogue}>
        <output className={styles.total}>
          {total !== undefined && (
            <Muted>{`${formatCount(total)} ${total === 1 ? 'entry' : 'entries'}`}</Muted>
          )}
        </output>
        <ExportMenu target={{ path, filter }} />
      </CatalogueFilters>
      <div className={styles.content}>
        <Suspense fallback={<Loading />}>
          <Loaded query={count}>{content}</Loaded>
        </Suspense>
      </div>
    </div>
  );
}

function NoEntries(props: {
  catalogue: Pick<Catalogue<unknown>, 'name' | 'filledBy'>;
  isNarrowed: boolean;
}): ReactElement {
  if (props.isNarrowed) {
    return <NonIdealState icon="search" title="Your search didn't match any results" />;
  }
  const { plural, icon } = ENTITY_KINDS[props.catalogue.name];
  return (
    <NonIdealState
      icon={icon}
      title={`Nothing in ${plural} yet`}
      description={props.catalogue.filledBy}
      action={<WaysToFill />}
    />
  );
}
