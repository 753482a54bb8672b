import { Button, Callout, InputGroup, SegmentedControl } from '@blueprintjs/core';
import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { NarrowingTags } from '#renderer/entities/graphics/narrowing-tags.tsx';
import { useNarrowing } from '#renderer/entities/graphics/narrowing.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { Page } from '#renderer/ui/layout.tsx';
import { PremiumUpsell } from '#renderer/ui/premium-upsell.tsx';
import { TimeframeFilter } from '#renderer/ui/timeframe-filter.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { QUERY_PARAMETER } from '#shared/analytics-address.ts';
import { readQuery } from '#shared/search/search-filter.ts';
import { rangeOf } from '#shared/search/timeframes.ts';
import { shownAnswer, useTabAnswers, type TabAnswer } from './analytics-query.ts';
import styles from './analytics.module.css';
import { TabAnalysis } from './tab-analysis.tsx';

export function AnalyticsPage(): ReactElement {
  const navigate = useNavigate();
  const { terms, routeFor } = useNarrowing();
  const [query] = useUrlState(QUERY_PARAMETER);
  const [timeframe] = useUrlState('timeframe');
  const [tabName] = useUrlState('tab');
  const answers = useTabAnswers();
  const shown = shownAnswer(answers, tabName);
  if (!shown) return <PremiumUpsell />;

  const change = (name: string) => (value: string) =>
    void navigate(routeFor(terms, { [name]: value }));
  const { fault } = readQuery(query);
  const controls = (
    <>
      <QueryBox query={query} onRun={change(QUERY_PARAMETER)} />
      <TimeframeFilter value={rangeOf(timeframe) ? timeframe : ''} onChange={change('timeframe')} />
    </>
  );
  return (
    <Page title="Analytics" controls={controls}>
      <div className={styles.page}>
        <div>
          <SegmentedControl
            size="small"
            intent="primary"
            aria-label="Records"
            options={answers.map(optionOf)}
            value={shown.tab.name}
            onValueChange={change('tab')}
            inline
          />
          <NarrowingTags />
        </div>
        {fault && (
          <Callout compact intent="warning" role="status">
            {fault} It was searched for as plain text.
          </Callout>
        )}
        <TabAnalysis answer={shown} />
      </div>
    </Page>
  );
}

function optionOf({ tab, summary: { data } }: TabAnswer): { value: string; label: string } {
  return { value: tab.name, label: data ? `${tab.label} ${formatCount(data.total)}` : tab.label };
}

/** A query costs a score of counts, so it runs on Enter and not on every key. */
function QueryBox({
  query,
  onRun,
}: {
  query: string;
  onRun: (query: string) => void;
}): ReactElement {
  const [draft, setDraft] = useState({ of: query, text: query });
  if (draft.of !== query) setDraft({ of: query, text: query });
  const run = (event: SyntheticEvent): void => {
    event.preventDefault();
    onRun(draft.text.trim());
  };
  return (
    <form className={styles.query} onSubmit={run}>
      <InputGroup
        leftIcon="filter"
        aria-label="Query"
        placeholder="Words, indicators or fields, such as: threat_actors:akira AND locations:Germany"
        spellCheck={false}
        value={draft.text}
        onValueChange={(text) => setDraft({ of: query, text })}
        rightElement={<Button type="submit" variant="minimal" text="Run" />}
      />
    </form>
  );
}
