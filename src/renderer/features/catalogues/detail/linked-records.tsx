import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { Fragment, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ALERTS } from '#renderer/api/alerts.ts';
import { listQuery, type ListSource } from '#renderer/api/lists.ts';
import { ReportCard } from '#renderer/entities/report-card.tsx';
import { SignalCard } from '#renderer/entities/signal-card.tsx';
import { AlertLink } from '#renderer/entities/alert-link.tsx';
import { formatCount } from '#renderer/ui/formats.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { PriorityTag, StatusTag } from '#renderer/ui/tags.tsx';
import { reportSchema } from '#shared/api/reports.ts';
import { signalSchema } from '#shared/api/signals.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { searchRoute } from '#shared/search/search-address.ts';
import styles from './detail.module.css';
import type { RecordKind } from './record-kinds.ts';

const RECORDS_SHOWN = 25;

interface Props {
  kind: RecordKind;
  filter: string;
}

/** The first of the records that concern an entry, and the way to the rest. */
export function LinkedRecords(props: Props): ReactElement {
  const { tab, path } = props.kind;
  if (tab === 'incidents') {
    return <Cards {...props} source={ALERTS} render={(alert) => <AlertLine alert={alert} />} />;
  }
  if (tab === 'signals') {
    const source = { path, schema: signalSchema };
    return <Cards {...props} source={source} render={(signal) => <SignalCard signal={signal} />} />;
  }
  const source = { path, schema: reportSchema };
  return (
    <Cards {...props} source={source} render={(report) => <ReportCard compact report={report} />} />
  );
}

function Cards<Item extends { id: number | string }>(
  props: Props & { source: ListSource<Item>; render: (item: Item) => ReactElement },
): ReactElement {
  const { kind, filter, source, render } = props;
  const query = useQuery(listQuery(source, { filter, length: RECORDS_SHOWN }));
  const title = `No ${kind.title.toLowerCase()}`;
  return (
    <Loaded query={query}>
      {({ data, total }) =>
        total === 0 ? (
          <NonIdealState icon="inbox" title={title} description={kind.filledBy} />
        ) : (
          <div className={styles.cards}>
            <Row>
              {total > data.length && (
                <Muted>{`Showing ${data.length} of ${formatCount(total)}.`}</Muted>
              )}
              <Link to={searchRoute({ q: filter, tab: kind.tab })}>See all in search</Link>
            </Row>
            {data.map((item) => (
              <Fragment key={item.id}>{render(item)}</Fragment>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

function AlertLine({ alert }: { alert: Alert }): ReactElement {
  return (
    <div className={styles.alert}>
      <PriorityTag priority={alert.priority} />
      <AlertLink id={alert.id}>{defangText(alert.name)}</AlertLink>
      <StatusTag status={alert.status} />
    </div>
  );
}
