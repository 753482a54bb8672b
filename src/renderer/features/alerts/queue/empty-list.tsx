import { Button, NonIdealState, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { SourceWarning } from '#renderer/entities/source-health.tsx';
import type { Queue } from '#shared/api/queue.ts';
import { isNarrowed, widened } from './queue-filters.ts';
import type { QueueView } from '#shared/queue-views.ts';
import { countOf } from '#shared/words.ts';
import type { FilterProps } from './queue-address.ts';

const EMPTY_VIEWS: Record<QueueView, { icon: IconName; title: string; description: string }> = {
  open: { icon: 'tick-circle', title: 'All clear', description: 'No alert is waiting for you.' },
  new: {
    icon: 'tick-circle',
    title: 'No new alerts',
    description: 'An alert is new until someone acknowledges it.',
  },
  acknowledged: {
    icon: 'eye-open',
    title: 'No acknowledged alerts',
    description: 'Acknowledge an alert to say that it is being looked at.',
  },
  pending: {
    icon: 'time',
    title: 'No pending alerts',
    description: 'An alert is pending while its takedown is under way.',
  },
  snoozed: {
    icon: 'moon',
    title: 'No snoozed alerts',
    description: 'A snoozed alert waits here, and comes back by itself.',
  },
  resolved: {
    icon: 'tick',
    title: 'No resolved alerts',
    description: 'Resolved alerts are kept here, and can be reopened.',
  },
  all: { icon: 'inbox', title: 'No alerts', description: 'None has been raised yet.' },
};

/** Says why a view is empty, and offers the way to the alerts that it leaves out. */
export function EmptyList(props: FilterProps & { counts: Queue['counts'] }): ReactElement {
  const { filters, counts, onChange } = props;
  const showAll =
    counts.all > 0 && filters.status !== 'all' ? (
      <Button
        text={`Show ${countOf(counts.all, 'alert')} in any status`}
        onClick={() => onChange({ status: 'all' })}
      />
    ) : undefined;
  if (!isNarrowed(filters))
    return (
      <NonIdealState {...EMPTY_VIEWS[filters.status]} action={showAll}>
        {(filters.status === 'open' || filters.status === 'new') && <SourceWarning />}
      </NonIdealState>
    );

  const isOnlyShift = !isNarrowed({ ...filters, shift: false });
  return (
    <NonIdealState
      icon={isOnlyShift ? 'history' : 'search'}
      title={
        isOnlyShift ? 'Nothing new since your last shift' : "Your search didn't match any results"
      }
      action={showAll ?? <Button text="Clear filters" onClick={() => onChange(widened(filters))} />}
    />
  );
}
