import { Callout, NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { summaryQuery } from '#renderer/api/lists.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { CatalogueName } from '#shared/api/catalogue.ts';
import { CATALOGUE_PLANS } from './catalogue-plans.ts';
import { keepingOnly } from './chart-plans.ts';
import { GraphicsBoard } from './graphics-board.tsx';
import styles from './graphics.module.css';
import { isCharted, type ChartedCatalogue } from './record-sets.ts';

/** As many ids as fit in a filter, with room to spare. */
const MOST_IDS = 500;
const WHOLE_CATALOGUE = /^\(*(?:status:live)?\)*$/;

interface Props<Name = CatalogueName> {
  collection: Name;
  /** The entries to chart, as the catalogue's table would select them. */
  filter: string;
}

export function CatalogueGraphics({ collection, filter }: Props): ReactElement | null {
  if (!isCharted(collection)) return null;
  return (
    <div className={styles.page}>
      {WHOLE_CATALOGUE.test(filter) ? (
        <Board collection={collection} filter={filter} />
      ) : (
        <NarrowedBoard collection={collection} filter={filter} />
      )}
    </div>
  );
}

/** A filter on entries cannot be put to reports or signals, so those are asked by the ids it finds. */
function NarrowedBoard(props: Props<ChartedCatalogue>): ReactElement {
  const parameters = { filter: props.filter, agg: `id(limit:${MOST_IDS})` };
  const matches = useQuery(summaryQuery(`catalog/${props.collection}`, parameters));
  return (
    <Loaded query={matches}>
      {({ total, aggregations }) =>
        total > MOST_IDS ? (
          <>
            <Callout compact className={styles.notice}>
              Over {MOST_IDS} entries match. Charts of those entries follow the search; charts of
              linked records cover the whole catalogue.
            </Callout>
            <Board {...props} />
          </>
        ) : (
          <Board {...props} ids={(aggregations.id ?? []).map(({ key }) => Number(key))} />
        )
      }
    </Loaded>
  );
}

function Board({
  collection,
  filter,
  ids,
}: Props<ChartedCatalogue> & { ids?: number[] }): ReactElement {
  if (ids?.length === 0) {
    return <NonIdealState icon="search" title="Your search didn't match any results" />;
  }
  const linked = ids ? `${collection}.id:(${ids.join(' OR ')})` : `${collection}:*`;
  const groups = CATALOGUE_PLANS[collection]({ own: filter, linked });
  return (
    <GraphicsBoard
      groups={ids ? keepingOnly(groups, collection, (id) => ids.includes(id)) : groups}
      emptyMessage="Import ATT&CK, the KEV catalogue, leak-site victims or reports to fill the charts."
    />
  );
}
