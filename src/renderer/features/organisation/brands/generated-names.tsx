import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { variationsQuery } from '#renderer/api/brand.ts';
import { asLabel, formatCount, formatTime } from '#renderer/ui/formats.ts';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Variation } from '#shared/api/brand.ts';
import { DNS_STATUSES } from '#shared/api/host-checks.ts';
import { countOf } from '#shared/words.ts';
import styles from './brands.module.css';
import { HostName } from './match-list.tsx';

const UNCHECKED = 'not checked';
const STATUSES = [...DNS_STATUSES, UNCHECKED] as const;

export function GeneratedNames(): ReactElement {
  const query = useQuery(variationsQuery);
  return (
    <Section title="Variations of your domains">
      <Loaded query={query}>{(variations) => <Results variations={variations} />}</Loaded>
    </Section>
  );
}

function Results({ variations }: { variations: Variation[] }): ReactElement {
  if (variations.length === 0)
    return <Muted>Save a domain to have look-alikes of it generated.</Muted>;
  const byStatus = Map.groupBy(variations, ({ check }) => check?.dns.status ?? UNCHECKED);
  const latest = variations
    .flatMap(({ check }) => check?.checked_at ?? [])
    .toSorted()
    .at(-1);
  return (
    <>
      <p>
        <Muted>
          {countOf(variations.length, 'name')} that someone might register.{' '}
          {latest
            ? `Last checked in DNS on ${formatTime(latest)}.`
            : 'None is looked up until the "Look-alike checks" collector is turned on.'}
        </Muted>
      </p>
      {STATUSES.map((status) => (
        <Group key={status} status={status} variations={byStatus.get(status) ?? []} />
      ))}
    </>
  );
}

function Group({
  status,
  variations,
}: {
  status: string;
  variations: Variation[];
}): ReactElement | null {
  if (variations.length === 0) return null;
  return (
    <details className={styles.variations} open={status === 'found'}>
      <summary>
        {asLabel(status)} <Muted>{formatCount(variations.length)}</Muted>
      </summary>
      <ul className={styles.hosts}>
        {variations.map(({ host, check }) => (
          <li key={host}>
            <HostName host={host} />
            {check?.dns.problem && <Muted>{check.dns.problem}</Muted>}
          </li>
        ))}
      </ul>
    </details>
  );
}
