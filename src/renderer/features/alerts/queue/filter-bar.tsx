import { Button, SegmentedControl } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { memo, type ReactElement } from 'react';
import { colleaguesQuery, useAccount } from '#renderer/api/account.ts';
import { SubcategoryIcon } from '#renderer/entities/subcategory-icon.tsx';
import { asLabel } from '#renderer/ui/formats.ts';
import { PRIORITY_OPTIONS } from '#renderer/ui/priority-options.ts';
import { TimeframeFilter } from '#renderer/ui/timeframe-filter.tsx';
import { ALERT_SUBCATEGORIES } from '#shared/alert-subcategories.ts';
import type { Queue } from '#shared/api/queue.ts';
import { PRIORITIES } from '#shared/priority.ts';
import { ASSIGNED_TO_ME, isNarrowed, UNASSIGNED, widened } from './queue-filters.ts';
import { QUEUE_VIEWS } from '#shared/queue-views.ts';
import { unique } from '#shared/words.ts';
import { ChoiceMenu } from './choice-menu.tsx';
import type { FilterProps } from './queue-address.ts';
import styles from './queue.module.css';

const SUBCATEGORIES = ALERT_SUBCATEGORIES.map((name) => ({
  value: name,
  label: name,
  icon: <SubcategoryIcon subcategory={name} />,
}));

type Props = FilterProps & { counts: Queue['counts'] | undefined };

export const FilterBar = memo(function FilterBar({ counts, ...props }: Props) {
  const { filters, onChange } = props;
  return (
    <div className={styles.filters} role="group" aria-label="Filters">
      <StatusViews counts={counts} {...props} />
      <PriorityFilter {...props} />
      <ChoiceMenu
        label="Subcategory"
        choices={[{ value: '', label: 'Any subcategory' }, ...SUBCATEGORIES]}
        chosen={[filters.subcategory]}
        onChoose={(subcategory) => onChange({ subcategory })}
      />
      <AssigneeFilter {...props} />
      <TimeframeFilter
        size="small"
        variant="minimal"
        icon={null}
        ellipsizeText
        value={filters.time}
        onChange={(time) => onChange({ time })}
      />
      <ClientFilter {...props} />
      {isNarrowed(filters) && (
        <Button
          size="small"
          variant="minimal"
          icon="filter-remove"
          title="Clear filters"
          aria-label="Clear filters"
          onClick={() => onChange(widened(filters))}
        />
      )}
    </div>
  );
});

function StatusViews({ counts, filters, onChange }: Props): ReactElement {
  const options = QUEUE_VIEWS.map((view) => ({
    value: view,
    label: `${asLabel(view)} ${counts?.[view].toLocaleString('en-GB') ?? ''}`,
  }));
  return (
    <SegmentedControl
      className={styles.views}
      size="small"
      aria-label="Status"
      options={options}
      value={filters.status}
      onValueChange={(value) => onChange({ status: QUEUE_VIEWS.find((view) => view === value) })}
    />
  );
}

function PriorityFilter({ filters: { priority }, onChange }: FilterProps): ReactElement {
  const toggle = (value: string): void =>
    onChange({
      priority: PRIORITIES.filter((each) => priority.includes(each) !== (each === value)),
    });
  return (
    <ChoiceMenu
      label="Priority"
      isMultiple
      choices={PRIORITY_OPTIONS}
      chosen={priority.toReversed()}
      onChoose={toggle}
    />
  );
}

function AssigneeFilter({ filters, onChange }: FilterProps): ReactElement {
  const { name: mine } = useAccount();
  const { data: colleagues = [] } = useQuery(colleaguesQuery);
  const others = unique(colleagues.map(({ name }) => name)).filter((name) => name !== mine);
  const choices = [
    { value: '', label: 'Anyone' },
    { value: ASSIGNED_TO_ME, label: 'Me' },
    { value: UNASSIGNED, label: 'Unassigned' },
    ...others.map((name) => ({ value: name, label: name })),
  ];
  return (
    <ChoiceMenu
      label="Assignee"
      choices={choices}
      chosen={[filters.assignee]}
      onChoose={(assignee) => onChange({ assignee })}
    />
  );
}

function ClientFilter({ filters, onChange }: FilterProps): ReactElement | null {
  const { client: own, subclients } = useAccount();
  if (subclients.length === 0) return null;
  const clients = [own, ...subclients].map(({ id, name }) => ({ value: String(id), label: name }));
  return (
    <ChoiceMenu
      label="Client"
      choices={[{ value: '', label: 'All clients' }, ...clients]}
      chosen={[filters.client]}
      onChoose={(client) => onChange({ client })}
    />
  );
}
