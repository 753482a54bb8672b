import { useQuery } from '@tanstack/react-query';
import { useRef, type ReactElement } from 'react';
import type { z } from 'zod';
import { listQuery } from '#renderer/api/lists.ts';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { matchReasons, type LabelledTexts, type Reason } from '#shared/search/match-reasons.ts';
import type { Sought } from '#shared/search/matches.ts';
import { useHighlights } from './highlights.ts';
import { PAGE_LENGTH } from './pager.tsx';
import styles from './results.module.css';

/** How one kind of record is read, shown and explained. */
export interface ResultKind<Row> {
  schema: z.ZodType<Row>;
  card: (row: Row) => ReactElement;
  /** What its card shows whole. */
  heading: (row: Row) => (string | number | null)[];
  /** What its card shows the start of. */
  prose: (row: Row) => string | null;
  texts: (row: Row) => LabelledTexts;
}

export interface ResultPage {
  path: string;
  filter: string;
  start: number;
  terms: Sought[];
}

export function ResultList<Row extends { id: number | string }>({
  kind,
  path,
  filter,
  start,
  terms,
}: ResultPage & { kind: ResultKind<Row> }): ReactElement {
  const source = { path, schema: kind.schema };
  const query = useQuery(listQuery(source, { filter, start, length: PAGE_LENGTH }));
  const scroller = useRef<HTMLDivElement>(null);
  useHighlights(scroller, terms);

  const reasonsFor = (row: Row): Reason[] => {
    const card = { heading: kind.heading(row).join('\n'), prose: kind.prose(row) };
    return matchReasons({ ...card, texts: kind.texts(row) }, terms);
  };
  const hitOf = (row: Row): ReactElement => (
    <li key={row.id} className={styles.hit}>
      {kind.card(row)}
      {reasonsFor(row).map(({ label, excerpt }) => (
        <p key={label + excerpt} className={styles.reason}>
          <b>{label}:</b> <bdi>{excerpt}</bdi>
        </p>
      ))}
    </li>
  );
  return (
    <div ref={scroller} className={styles.scroller}>
      <Loaded query={query} loadingTitle="Searching">
        {({ data }) =>
          data.length === 0 ? (
            <p>This page is past the last result.</p>
          ) : (
            <ol className={styles.results} aria-label="Results">
              {data.map(hitOf)}
            </ol>
          )
        }
      </Loaded>
    </div>
  );
}
