import { useQuery } from '@tanstack/react-query';
import { useRef, type ReactElement } from 'react';
import { listQuery, type ListSource } from '#renderer/api/lists.ts';
import { reportsIn } from '#renderer/api/reports.ts';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { countInWords } from '#renderer/entities/graphics/marks.ts';
import { ReportCard } from '#renderer/entities/report-card.tsx';
import { SignalCard } from '#renderer/entities/signal-card.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { Pager, usePageRange } from '#renderer/ui/paged-table.tsx';
import { signalSchema } from '#shared/api/signals.ts';
import type { TabPlan } from './analytics-tabs.ts';
import styles from './analytics.module.css';

interface Props {
  tab: TabPlan;
  filter: string;
  total: number;
}

export function Results({ tab, filter, total }: Props): ReactElement {
  const { collection, path, records } = tab;
  const frame = useRef<HTMLElement>(null);
  const order = { filter, sort: `-${records.date}` };
  return (
    <section ref={frame} className={styles.results} aria-label="Results">
      <div className={styles.listBar}>
        <b role="status">{countInWords(total, records)}, newest first</b>
        <ExportMenu target={{ path, filter }} />
      </div>
      {collection === 'signals' ? (
        <Cards
          {...order}
          source={{ path, schema: signalSchema }}
          card={(signal) => <SignalCard key={signal.id} signal={signal} />}
        />
      ) : (
        <Cards
          {...order}
          source={reportsIn(collection)}
          card={(report) => <ReportCard key={report.id} report={report} compact />}
        />
      )}
      <Pager total={total} onTurn={() => frame.current?.scrollIntoView()} />
    </section>
  );
}

interface CardsProps<Row> {
  source: ListSource<Row>;
  filter: string;
  sort: string;
  card: (row: Row) => ReactElement;
}

function Cards<Row>({ source, filter, sort, card }: CardsProps<Row>): ReactElement {
  const query = useQuery(listQuery(source, { filter, sort, ...usePageRange() }));
  return <Loaded query={query}>{({ data }) => data.map(card)}</Loaded>;
}
