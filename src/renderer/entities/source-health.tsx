import { Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { collectorsQuery } from '#renderer/api/collectors.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { needsAttention, type CollectorList } from '#shared/api/collectors.ts';
import { describeSources, SOURCES_ROUTE } from '#shared/source-health.ts';
import { PublicIntelligenceButton } from './public-intelligence.tsx';
import styles from './source-health.module.css';
import { lastSuccess, SourceState } from './source-state.tsx';

const MOST_LISTED = 3;

/** How collection stands, and which sources need attention. */
export function SourceHealth(): ReactNode {
  const query = useQuery(collectorsQuery);
  return (
    <Loaded query={query}>{(list) => <Summary list={list} now={query.dataUpdatedAt} />}</Loaded>
  );
}

/** For an empty queue, which is good news only if the sources are working. */
export function SourceWarning(): ReactNode {
  const { data: list, dataUpdatedAt } = useQuery(collectorsQuery);
  if (!list?.can_collect) return null;
  const on = list.data.filter(({ enabled }) => enabled);
  const isTroubled = on.some(needsAttention);
  const isStarting = on.some(({ health }) => health === 'waiting');
  if (on.length > 0 && !isTroubled && !isStarting) return null;
  return (
    <Callout
      compact
      className={styles.warning}
      icon={null}
      intent={isTroubled ? 'warning' : 'none'}
    >
      <Summary list={list} now={dataUpdatedAt} />
    </Callout>
  );
}

function Summary({ list, now }: { list: CollectorList; now: number }): ReactElement {
  if (!list.can_collect) return <Muted>{list.refusal ?? 'This workspace never collects.'}</Muted>;
  const isIdle = !list.data.some(({ enabled }) => enabled);
  const troubled = list.data.filter(needsAttention);
  return (
    <div className={styles.summary} role="group" aria-label="Source health">
      <b>{describeSources(list.data)}</b>
      {isIdle && <span>Nothing new arrives unless someone imports it.</span>}
      {troubled.slice(0, MOST_LISTED).map((collector) => (
        <div key={collector.name}>
          <SourceState collector={collector} />: {collector.title}.{' '}
          {collector.last_error ?? `${lastSuccess(collector, now)}.`}
        </div>
      ))}
      <Row>
        {isIdle && <PublicIntelligenceButton />}
        <Link to={SOURCES_ROUTE}>See all sources</Link>
      </Row>
    </div>
  );
}
