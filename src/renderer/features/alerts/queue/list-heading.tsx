import { Button, Checkbox } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useCommands } from '#renderer/ui/commands.ts';
import { LIMITS } from '#shared/limits.ts';
import { countOf } from '#shared/words.ts';
import { QUEUE_GROUP } from './queue-commands.ts';
import styles from './queue.module.css';
import type { QueueSelection } from './use-queue-selection.ts';

interface Props {
  total: number;
  arrivals: number;
  selection: QueueSelection;
  onShowArrivals: () => void;
}

/** Counts the list and the selection. Its height is fixed, so news in it moves no row. */
export function ListHeading({ total, arrivals, selection, onShowArrivals }: Props): ReactElement {
  const selected = selection.ids.size;
  useCommands([
    {
      title: 'Show new arrivals',
      group: QUEUE_GROUP,
      keys: ['r'],
      icon: 'refresh',
      isDisabled: arrivals === 0,
      run: onShowArrivals,
    },
  ]);
  return (
    <div className={styles.heading}>
      <Checkbox
        aria-label="Select all"
        checked={selected > 0 && selected === total}
        indeterminate={selected > 0 && selected < total}
        disabled={total === 0}
        onChange={() => {
          if (selected > 0) selection.clear();
          else selection.selectAll();
        }}
      />
      <span role="status">{describeCount(selected, total)}</span>
      <span aria-live="polite">
        {arrivals > 0 && (
          <Button
            size="small"
            intent="primary"
            text={`${arrivals.toLocaleString('en-GB')} new`}
            title="They wait at the end of the list. Sort them in (r)"
            onClick={onShowArrivals}
          />
        )}
      </span>
    </div>
  );
}

function describeCount(selected: number, total: number): string {
  if (selected === 0) return countOf(total, 'alert');
  const counted = `${selected.toLocaleString('en-GB')} of ${total.toLocaleString('en-GB')} selected`;
  const isAtLimit = selected === LIMITS.bulkItems && selected < total;
  return isAtLimit ? `${counted}, the limit for one change` : counted;
}
