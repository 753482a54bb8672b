import { keepPreviousData, useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { keywordPreviewQuery } from '#renderer/api/brand.ts';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useIsSettled } from '#renderer/ui/settled.ts';
import type { KeywordPreview } from '#shared/api/brand.ts';
import type { Brand } from '#shared/api/profile.ts';
import { countOf } from '#shared/words.ts';
import styles from './brands.module.css';
import { MatchList } from './match-list.tsx';

const EXAMPLES_AT_FIRST = 3;

export function KeywordMatches({ brand }: { brand: Brand }): ReactElement {
  const isNamed = brand.name.trim() !== '';
  const enabled = useIsSettled(brand.name) && isNamed;
  const query = useQuery({
    ...keywordPreviewQuery(brand),
    enabled,
    placeholderData: keepPreviousData,
  });
  return (
    <Section title="Matches among stored hosts">
      {isNamed ? (
        <div className={styles.preview} aria-busy={query.isPlaceholderData}>
          <Loaded query={query}>
            {(previews) => previews.map((each) => <Matches key={each.keyword} preview={each} />)}
          </Loaded>
        </div>
      ) : (
        <Muted>Name the brand to see what it matches.</Muted>
      )}
    </Section>
  );
}

function Matches({
  preview: { keyword, hosts, examples },
}: {
  preview: KeywordPreview;
}): ReactElement {
  return (
    <div role="group" aria-label={keyword}>
      <b>{keyword}</b>{' '}
      <Muted>
        {hosts === 0 ? 'matches no stored host' : countOf(hosts, 'host')}
        {hosts > 1 && ', the weakest matches first'}
      </Muted>
      <MatchList matches={examples} limit={EXAMPLES_AT_FIRST} />
    </div>
  );
}
