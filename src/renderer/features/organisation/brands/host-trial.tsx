import { TextArea } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { brandCheckQuery } from '#renderer/api/brand.ts';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useIsSettled } from '#renderer/ui/settled.ts';
import type { BrandMatch } from '#shared/api/brand.ts';
import type { Brand } from '#shared/api/profile.ts';
import { closeUpMarks } from '#shared/refang.ts';
import { countOf, unique } from '#shared/words.ts';
import styles from './brands.module.css';
import { MatchList } from './match-list.tsx';

const MATCHES_AT_FIRST = 20;

export function HostTrial({ brands }: { brands: Brand[] }): ReactElement {
  const [text, setText] = useState('');
  const hosts = unique(
    closeUpMarks(text)
      .split(/[\s,;]+/)
      .filter(Boolean),
  );
  const enabled = useIsSettled(text) && hosts.length > 0;
  const query = useQuery({
    ...brandCheckQuery({ hosts, brands }),
    enabled,
    placeholderData: keepPreviousData,
  });
  return (
    <Section title="Try host names">
      <TextArea
        fill
        rows={3}
        className={styles.trial}
        aria-label="Host names to try"
        placeholder="Host names or URLs, one a line"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      {hosts.length === 0 ? (
        <Muted>They are tried on every brand as edited. Nothing is looked up or stored.</Muted>
      ) : (
        <div className={styles.preview} aria-busy={query.isPlaceholderData}>
          <Loaded query={query}>
            {(matches) => <Outcome matches={matches} tried={hosts.length} />}
          </Loaded>
        </div>
      )}
    </Section>
  );
}

function Outcome({ matches, tried }: { matches: BrandMatch[]; tried: number }): ReactElement {
  const flagged = unique(matches.map(({ host }) => host)).length;
  return (
    <div>
      <span role="status">
        {flagged} of {countOf(tried, 'name')} would raise an alert.
      </span>
      <MatchList matches={matches} limit={MATCHES_AT_FIRST} />
    </div>
  );
}
