import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { defangText } from '#shared/defang.ts';
import { SEARCH_TABS, type TabName } from '#shared/search/tabs.ts';
import { useSearchPlace } from './search-state.ts';
import styles from './search.module.css';
import type { TabSummary } from './tab-summaries.ts';

interface Props {
  shown: TabName;
  summaries: TabSummary[];
}

/**
 * An exact match is first in its own tab, which may not be the one on show. And words alone miss
 * the records that are linked to an entry under another of its names.
 */
export function ExactMatches({ shown, summaries }: Props): ReactElement | undefined {
  const [, change] = useSearchPlace();
  const ways = summaries.flatMap(({ name: tab, exactMatch }) => {
    if (!exactMatch) return [];
    const { label, path } = SEARCH_TABS[tab];
    const name = defangText(exactMatch.name);
    const [, relation] = /^catalog\/(\w+)$/.exec(path) ?? [];
    const related = { q: `${relation}.id:${exactMatch.id}`, tab: null };
    return [
      ...(tab === shown ? [] : [{ text: `${name} in ${label}`, to: { tab } }]),
      ...(relation ? [{ text: `All related to ${name}`, to: related }] : []),
    ];
  });
  if (ways.length === 0) return undefined;
  return (
    <section className={styles.exact} aria-label="Exact match">
      <Row>
        <Muted>Exact match</Muted>
        {ways.map(({ text, to }) => (
          <Button
            key={JSON.stringify(to)}
            size="small"
            variant="minimal"
            intent="primary"
            endIcon="arrow-right"
            text={text}
            onClick={() => change(to)}
          />
        ))}
      </Row>
    </section>
  );
}
