import { Callout, HTMLSelect } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { CreditLedger } from '#renderer/entities/credit-ledger.tsx';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { TableToolbar, useTableFilter } from '#renderer/ui/paged-table.tsx';
import { countOf } from '#shared/words.ts';
import styles from './settings.module.css';

export function CreditSettings(): ReactElement {
  const { client, subclients, quoins } = useAccount();
  const [chosen, choose] = useTableFilter('client');
  const shown = subclients.find(({ id }) => String(id) === chosen) ?? client;
  return (
    <>
      {quoins.metered && <Balance />}
      <Section title="Ledger">
        {subclients.length > 0 && (
          <TableToolbar>
            <HTMLSelect
              aria-label="Client"
              options={[client, ...subclients].map(({ id, name }) => ({ value: id, label: name }))}
              value={shown.id}
              onChange={({ currentTarget }) => choose(currentTarget.value)}
            />
          </TableToolbar>
        )}
        <CreditLedger key={shown.id} clientId={shown.id} />
      </Section>
    </>
  );
}

function Balance(): ReactElement {
  const { client, quoins, portal } = useAccount();
  return (
    <>
      <p>
        <span className={styles.balance}>{countOf(quoins.available, 'credit')}</span> available to{' '}
        {client.name}
      </p>
      {quoins.low && (
        <Callout compact intent="warning">
          {quoins.available > 0 ? 'Your credits are running low.' : 'You have no credits left.'} To
          get more, send a support request
          {portal.support_email && ` or write to ${portal.support_email}`}.
        </Callout>
      )}
      <p>
        <Muted>
          A takedown or an intelligence request costs one credit, which comes back if it is
          rejected. Support requests are free.
        </Muted>
      </p>
    </>
  );
}
