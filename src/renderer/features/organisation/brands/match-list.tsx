import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import type { BrandMatch } from '#shared/api/brand.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { unicodeOf } from '#shared/host-name.ts';
import styles from './brands.module.css';

export function MatchList({
  matches,
  limit,
}: {
  matches: BrandMatch[];
  limit: number;
}): ReactElement {
  return (
    <FirstFew items={matches} limit={limit}>
      {(shown) => (
        <ul className={styles.hosts}>
          {shown.map(({ host, brand, score, reasons }) => (
            <li key={`${brand}/${host}`}>
              <HostName host={host} />
              <Tag minimal title={`Its score as a look-alike of ${brand}, out of 100`}>
                {score}
              </Tag>
              <Muted>{defangText(reasons.join(' '))}</Muted>
            </li>
          ))}
        </ul>
      )}
    </FirstFew>
  );
}

/** An internationalised name is shown in both its forms. */
export function HostName({ host }: { host: string }): ReactElement {
  const shown = unicodeOf(host);
  return (
    <code>
      {defangIndicator(host)}
      {shown !== host && ` (${defangIndicator(shown)})`}
    </code>
  );
}
