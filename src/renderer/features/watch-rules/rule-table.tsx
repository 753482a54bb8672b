import { Button, Switch, Tag } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { saveWatchRule } from '#renderer/api/watch-rules.ts';
import { ALERT_LIST_ROUTE } from '#renderer/entities/record-routes.ts';
import { formatCount } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Table, type Column } from '#renderer/ui/table.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { WatchRule } from '#shared/api/watch-rules.ts';
import styles from './watch-rules.module.css';

export type RuleAction =
  | { verb: 'new'; rule?: undefined }
  | { verb: 'edit' | 'copy'; rule: WatchRule }
  | { verb: 'delete'; rule: WatchRule };

interface Props {
  label: string;
  rules: WatchRule[];
  clientId: number;
  onAction: (action: RuleAction) => void;
}

const BUTTONS = [
  { verb: 'edit', title: 'Edit', icon: 'edit' },
  { verb: 'copy', title: 'Copy', icon: 'duplicate' },
  { verb: 'delete', title: 'Delete', icon: 'trash' },
] as const;

export function RuleTable({ label, rules, clientId, onAction }: Props): ReactElement {
  const columns: Column<WatchRule>[] = [
    { heading: 'On', fit: 'short', cell: (rule) => <RuleSwitch rule={rule} clientId={clientId} /> },
    { heading: 'Rule', cell: describeRule },
    { heading: 'Subcategory', cell: ({ subcategory }) => subcategory },
    {
      heading: 'Priority',
      fit: 'short',
      cell: ({ priority }) => <PriorityTag priority={priority} />,
    },
    { heading: 'Alerts', fit: 'end', cell: (rule) => alertsLink(rule, clientId) },
    { heading: 'Actions', fit: 'end', cell: (rule) => actionButtons(rule, onAction) },
  ];
  return (
    <div className={styles.rules}>
      <Table label={label} columns={columns} rows={rules} />
    </div>
  );
}

function RuleSwitch({ rule, clientId }: { rule: WatchRule; clientId: number }): ReactElement {
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (isOn: boolean) => saveWatchRule(clientId, { is_enabled: isOn }, rule.id),
    onError: showError,
  });
  return (
    <Switch
      className={styles.switch}
      aria-label={rule.name}
      checked={isPending ? variables : rule.is_enabled}
      onChange={({ target }) => mutate(target.checked)}
    />
  );
}

function describeRule({ name, description, filter, is_capped: isCapped }: WatchRule): ReactElement {
  return (
    <>
      <span dir="auto">{name}</span>{' '}
      {isCapped && (
        <Tag minimal intent="warning" icon="warning-sign">
          Capped today
        </Tag>
      )}
      <div className={description ? styles.detail : styles.filter}>{description ?? filter}</div>
    </>
  );
}

function alertsLink(
  { name, alerts, alerts_filter: filter }: WatchRule,
  clientId: number,
): ReactElement {
  if (alerts === 0) return <Muted>0</Muted>;
  const query = new URLSearchParams({ status: 'all', q: `${filter} clients.id:${clientId}` });
  return (
    <Link to={`${ALERT_LIST_ROUTE}?${query}`} aria-label={`${alerts} raised by ${name}`}>
      {formatCount(alerts)}
    </Link>
  );
}

function actionButtons(rule: WatchRule, onAction: Props['onAction']): ReactElement[] {
  return BUTTONS.filter(({ verb }) => verb === 'copy' || !rule.is_built_in).map(
    ({ verb, title, icon }) => (
      <Button
        key={verb}
        size="small"
        variant="minimal"
        icon={icon}
        title={title}
        aria-label={`${title} ${rule.name}`}
        onClick={() => onAction({ verb, rule })}
      />
    ),
  );
}
