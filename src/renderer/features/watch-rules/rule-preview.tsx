import { Callout } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { explain } from '#renderer/api/client.ts';
import { rulePreviewQuery } from '#renderer/api/watch-rules.ts';
import { formatCount, formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loading } from '#renderer/ui/load-states.tsx';
import { useIsSettled } from '#renderer/ui/settled.ts';
import { DAILY_CAP, type RulePreview as Preview } from '#shared/api/watch-rules.ts';
import { defangText } from '#shared/defang.ts';
import { countOf } from '#shared/words.ts';
import styles from './watch-rules.module.css';

interface Props {
  clientId: number;
  filter: string;
  /** The rule that is being edited. */
  id: string | undefined;
}

export function RulePreview(props: Props): ReactElement {
  return (
    <section className={styles.preview} aria-label="Preview" tabIndex={0}>
      {props.filter ? (
        <Outcome {...props} />
      ) : (
        <Muted>Type a filter to see what it matches among the stored signals.</Muted>
      )}
    </section>
  );
}

function Outcome({ clientId, filter, id }: Props): ReactElement {
  const { data, error } = useQuery({
    ...rulePreviewQuery(clientId, { filter, id }),
    enabled: useIsSettled(filter),
    placeholderData: keepPreviousData,
  });
  if (error) {
    return (
      <Callout compact intent="warning" role="status">
        {explain(error)}
      </Callout>
    );
  }
  if (!data) return <Loading />;
  return (
    <>
      <p role="status">{summaryOf(data)}</p>
      {data.recent > DAILY_CAP && (
        <Callout compact intent="warning">
          That is over the cap. Only the newest {DAILY_CAP} matches become alerts, and one more
          alert says so.
        </Callout>
      )}
      <ul>
        {data.newest.map((signal) => (
          <li key={signal.id} dir="auto">
            {defangText(signal.title)} <Muted>{formatDay(signal.timestamp)}</Muted>
            <div className={styles.detail}>{defangText(signal.passage)}</div>
          </li>
        ))}
      </ul>
    </>
  );
}

function summaryOf({ matches, recent, alerts, groups, alerts_since: since }: Preview): string {
  if (matches === 0) return 'No stored signal matches. The rule would watch new ones.';
  const stored =
    matches === 1 ? '1 stored signal matches' : `${formatCount(matches)} stored signals match`;
  const period =
    since && recent < matches ? `, ${formatCount(recent)} since ${formatDay(since)}` : '';
  const grouping = groups < alerts ? `, in ${countOf(groups, 'group')}` : '';
  return `${stored}${period}. Saving raises ${countOf(alerts, 'alert')}${grouping}.`;
}
