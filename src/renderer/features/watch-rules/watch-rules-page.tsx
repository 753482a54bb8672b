import { Button, HTMLSelect } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { deleteWatchRule, watchRulesQuery } from '#renderer/api/watch-rules.ts';
import { ModuleGate } from '#renderer/entities/module-gate.tsx';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { TableToolbar } from '#renderer/ui/paged-table.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { DAILY_CAP, type WatchRules } from '#shared/api/watch-rules.ts';
import { RuleDialog } from './rule-dialog.tsx';
import { RuleTable, type RuleAction } from './rule-table.tsx';

export function WatchRulesPage(): ReactElement {
  return (
    <ModuleGate permission="alertsManagement">
      <ClientRules />
    </ModuleGate>
  );
}

function ClientRules(): ReactElement {
  const [client, setClient] = useUrlState('client', String(useAccount().client.id));
  const clientId = Number(client);
  return (
    <Loaded query={useQuery(watchRulesQuery(clientId))}>
      {(rules) => <Rules rules={rules} clientId={clientId} onClient={setClient} />}
    </Loaded>
  );
}

interface Props {
  rules: WatchRules;
  clientId: number;
  onClient: (id: string) => void;
}

function Rules({ rules: { data, clients }, clientId, onClient }: Props): ReactElement {
  const [action, setAction] = useState<RuleAction>();
  const close = (): void => setAction(undefined);
  const written = data.filter((rule) => !rule.is_built_in);
  const builtIn = data.filter((rule) => rule.is_built_in);
  return (
    <>
      <TableToolbar>
        {clients.length > 1 && (
          <HTMLSelect
            aria-label="Client"
            value={clientId}
            options={clients.map(({ id, name }) => ({ value: id, label: name }))}
            onChange={({ target }) => onClient(target.value)}
          />
        )}
        <Muted>
          A rule raises an alert for each new signal that it matches, up to {DAILY_CAP} unresolved a
          day.
        </Muted>
        <Button
          intent="primary"
          icon="plus"
          text="New rule…"
          onClick={() => setAction({ verb: 'new' })}
        />
      </TableToolbar>
      <Section title="Your rules">
        {written.length > 0 ? (
          <RuleTable label="Your rules" rules={written} clientId={clientId} onAction={setAction} />
        ) : (
          <Muted>None yet. Write one in the language of search, or copy a built-in rule.</Muted>
        )}
      </Section>
      <Section title="Built-in rules">
        <p>
          <Muted>
            They read the forum and chat posts that have your names, brands or domains. The first
            that fits raises the alert.
          </Muted>
        </p>
        <RuleTable
          label="Built-in rules"
          rules={builtIn}
          clientId={clientId}
          onAction={setAction}
        />
      </Section>
      {action?.verb === 'delete' ? (
        <Confirmation
          verb="Delete"
          act={() => deleteWatchRule(clientId, action.rule.id)}
          onClose={close}
        >
          “{action.rule.name}” will be deleted. The alerts that it has raised stay.
        </Confirmation>
      ) : (
        action && <RuleDialog action={action} clientId={clientId} onClose={close} />
      )}
    </>
  );
}
