import { Button, Spinner } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { explain, hasCode } from '#renderer/api/client.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import type { CountedList } from './counted-lists.ts';
import styles from './dashboard.module.css';

interface Props {
  list: CountedList;
  total: number | undefined;
  error: Error | undefined;
  retry: () => void;
}

/** A list's name and count, leading to it. A count that failed never reads as zero. */
export function CountLine({ list, total, error, retry }: Props): ReactElement {
  if (total !== undefined) {
    return (
      <Link className={styles.count} to={list.route} data-empty={total === 0}>
        <span>{list.title}</span> <b>{formatCount(total)}</b>
      </Link>
    );
  }
  return (
    <div className={styles.count} data-empty>
      <span>{list.title}</span>
      {error ? (
        <Button
          size="small"
          variant="minimal"
          endIcon="refresh"
          text={hasCode(error, 'Offline') ? 'Not available offline' : 'Could not count'}
          title={explain(error)}
          onClick={retry}
        />
      ) : (
        <Spinner size={12} aria-label="Counting" />
      )}
    </div>
  );
}
