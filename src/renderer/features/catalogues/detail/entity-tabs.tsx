import { Tab, Tabs } from '@blueprintjs/core';
import { useQueries } from '@tanstack/react-query';
import { lazy, Suspense, type ReactElement } from 'react';
import { summaryQuery } from '#renderer/api/lists.ts';
import { concerning } from '#renderer/entities/entity-routes.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { Loading } from '#renderer/ui/load-states.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Entity } from '#shared/api/catalogue.ts';
import styles from './detail.module.css';
import { LinkedRecords } from './linked-records.tsx';
import { Provenance } from './provenance.tsx';
import { kindsConcerning } from './record-kinds.ts';
import { SummaryTab } from './summary-tab.tsx';

const EntityGraphics = lazy(async () => ({
  default: (await import('#renderer/entities/graphics/entity-graphics.tsx')).EntityGraphics,
}));

interface EntityTab {
  id: string;
  title: string;
  count?: number;
  panel: ReactElement;
}

export function EntityTabs({ entity }: { entity: Entity }): ReactElement {
  const [asked, setTab] = useUrlState('tab', 'summary');
  const kinds = kindsConcerning(entity.collection);
  const filter = concerning(entity);
  const counts = useQueries({ queries: kinds.map(({ path }) => summaryQuery(path, { filter })) });

  const summary = { id: 'summary', title: 'Summary', panel: <SummaryTab entity={entity} /> };
  const graphics = {
    id: 'graphics',
    title: 'Graphics',
    panel: (
      <div className={styles.graphics}>
        <EntityGraphics entity={entity} />
      </div>
    ),
  };
  const tabs: EntityTab[] = [
    summary,
    ...(kinds.length > 0 ? [graphics] : []),
    ...kinds.map((kind, index) => ({
      id: kind.tab,
      title: kind.title,
      count: counts[index]?.data?.total,
      panel: <LinkedRecords kind={kind} filter={filter} />,
    })),
    { id: 'sources', title: 'Who says what', panel: <Provenance entity={entity} /> },
  ];
  const shown = tabs.find(({ id }) => id === asked) ?? summary;

  return (
    <Tabs
      id="entity"
      className={styles.tabs}
      animate={false}
      renderActiveTabPanelOnly
      selectedTabId={shown.id}
      onChange={(id) => setTab(String(id))}
    >
      {tabs.map(({ id, title, count, panel }) => (
        <Tab
          key={id}
          id={id}
          title={title}
          tagContent={count === undefined ? undefined : formatCount(count)}
          tagProps={{ round: true, minimal: true }}
          panel={<Suspense fallback={<Loading />}>{panel}</Suspense>}
        />
      ))}
    </Tabs>
  );
}
