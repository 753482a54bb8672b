import { Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { collectorsQuery } from '#renderer/api/collectors.ts';
import { PublicIntelligenceButton } from '#renderer/entities/public-intelligence.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { CollectorList } from '#shared/api/collectors.ts';
import { describeSources } from '#shared/source-health.ts';
import { SourceRow } from './source-row.tsx';
import styles from './sources.module.css';

export function SourcesPage(): ReactNode {
  const query = useQuery(collectorsQuery);
  return (
    <Loaded query={query}>{(list) => <Sources list={list} now={query.dataUpdatedAt} />}</Loaded>
  );
}

function Sources({ list, now }: { list: CollectorList; now: number }): ReactElement {
  const { data: collectors, can_collect: canCollect, can_configure: canConfigure } = list;
  if (list.refusal)
    return (
      <Callout compact icon="office">
        {list.refusal}
      </Callout>
    );
  return (
    <>
      {!canCollect && <Callout compact>This workspace never collects. Your own can.</Callout>}
      {canCollect && !canConfigure && (
        <Callout compact>Only an administrator can turn sources on or change them.</Callout>
      )}
      <div className={styles.heading}>
        <div>
          <b>{describeSources(collectors)}.</b> <Muted>A source that is off sends nothing.</Muted>
        </div>
        <PublicIntelligenceButton />
      </div>
      <ul className={styles.sources} aria-label="Sources">
        {collectors.map((collector) => (
          <SourceRow
            key={collector.name}
            collector={collector}
            canConfigure={canConfigure}
            now={now}
          />
        ))}
      </ul>
    </>
  );
}
