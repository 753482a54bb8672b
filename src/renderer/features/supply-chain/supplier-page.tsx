import { Button, NonIdealState, Tab, Tabs } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link, useNavigate, useParams } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';
import { removeSupplier, suppliersQuery } from '#renderer/api/suppliers.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { formatCount } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Page } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useTableFilter } from '#renderer/ui/paged-table.tsx';
import type { WatchedSupplier } from '#shared/api/suppliers.ts';
import { NEWS_KINDS } from './news-kinds.ts';
import { OpenAlerts } from './open-alerts.tsx';
import { SupplierDialog } from './supplier-dialog.tsx';
import { SupplierFindings } from './supplier-findings.tsx';
import { SUPPLIER_LIST_ROUTE } from './supplier-links.ts';
import styles from './supply-chain.module.css';

const ALL_SUPPLIERS = <Link to={SUPPLIER_LIST_ROUTE}>All suppliers</Link>;

export function SupplierPage(): ReactElement {
  const { supplierId } = useParams();
  // A supplier that was just removed must go at once, and one record's failed refresh would keep it.
  const query = useQuery(suppliersQuery);
  return (
    <Loaded query={query}>
      {({ data }) => {
        const supplier = data.find(({ id }) => id === supplierId);
        if (supplier) return <Supplier supplier={supplier} />;
        return (
          <NonIdealState
            icon="truck"
            title="Supplier not found"
            description="It may have been removed."
            action={ALL_SUPPLIERS}
          />
        );
      }}
    </Loaded>
  );
}

function Supplier({ supplier }: { supplier: WatchedSupplier }): ReactElement {
  const { name, domains, products } = supplier;
  const isWriter = useIsWriter();
  const controls = (
    <>
      {ALL_SUPPLIERS}
      {isWriter && <Actions supplier={supplier} />}
    </>
  );
  return (
    <Page title={name} controls={controls}>
      <div className={styles.content}>
        <Facts>
          <Fact label="Open alerts">
            <OpenAlerts supplier={supplier} />
          </Fact>
          <Fact label="Domains">
            {domains.join(', ') || <Muted>None, so it is matched by name only</Muted>}
          </Fact>
          <Fact label="Products">
            {products.join(', ') || <Muted>All from the vendor of this name</Muted>}
          </Fact>
        </Facts>
        <News supplier={supplier} />
      </div>
    </Page>
  );
}

function News({ supplier }: { supplier: WatchedSupplier }): ReactElement {
  const [tab, setTab] = useTableFilter('tab');
  const chosen =
    NEWS_KINDS.find(({ kind }) => kind === tab) ??
    NEWS_KINDS.find(({ kind }) => supplier[kind] > 0);
  return (
    <Tabs
      renderActiveTabPanelOnly
      className={styles.tabs}
      selectedTabId={chosen?.kind ?? 'claims'}
      onChange={(id) => setTab(String(id))}
    >
      {NEWS_KINDS.map((words) => (
        <Tab
          key={words.kind}
          id={words.kind}
          title={words.title}
          tagContent={formatCount(supplier[words.kind])}
          tagProps={{ round: true, intent: 'none' }}
          panel={<SupplierFindings supplierId={supplier.id} words={words} />}
        />
      ))}
    </Tabs>
  );
}

function Actions({ supplier }: { supplier: WatchedSupplier }): ReactElement {
  const navigate = useNavigate();
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const remove = async (): Promise<void> => {
    await removeSupplier(supplier.id);
    await navigate(SUPPLIER_LIST_ROUTE, { replace: true });
  };
  return (
    <div className={styles.actions}>
      <Button icon="edit" text="Edit…" onClick={() => setDialog('edit')} />
      <Button icon="trash" text="Remove…" onClick={() => setDialog('remove')} />
      {dialog === 'edit' && <SupplierDialog supplier={supplier} onClose={close} />}
      {dialog === 'remove' && (
        <Confirmation verb="Remove" act={remove} onClose={close}>
          {supplier.name} will no longer be watched. The alerts that it has raised stay.
        </Confirmation>
      )}
    </div>
  );
}
