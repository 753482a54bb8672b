import { Button, NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';
import { profileQuery } from '#renderer/api/profile.ts';
import { suppliersQuery } from '#renderer/api/suppliers.ts';
import { formatCount, formatDay } from '#renderer/ui/formats.ts';
import { Muted, Page } from '#renderer/ui/layout.tsx';
import { PagedTable, usePageRange, useTableFilter } from '#renderer/ui/paged-table.tsx';
import { SearchBox } from '#renderer/ui/search-box.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import type { NewsKind, WatchedSupplier } from '#shared/api/suppliers.ts';
import { foldText } from '#shared/words.ts';
import { ImportSuppliers } from './import-suppliers.tsx';
import { NEWS_KINDS } from './news-kinds.ts';
import { OpenAlerts } from './open-alerts.tsx';
import { SupplierDialog } from './supplier-dialog.tsx';
import { supplierRoute } from './supplier-links.ts';
import styles from './supply-chain.module.css';

const COLUMNS: Column<WatchedSupplier>[] = [
  { heading: 'Supplier', cell: describeSupplier },
  { heading: 'Open alerts', fit: 'short', cell: (supplier) => <OpenAlerts supplier={supplier} /> },
  ...NEWS_KINDS.map(({ kind, title }): Column<WatchedSupplier> => ({
    heading: title,
    fit: 'end',
    cell: (supplier) => countLink(supplier, kind),
  })),
  {
    heading: 'Latest',
    fit: 'end',
    cell: ({ latest_at: latest }) => (latest ? formatDay(latest) : <Muted>Nothing found</Muted>),
  },
];

export function SuppliersPage(): ReactElement {
  const [q, search] = useTableFilter('q');
  const { start, length } = usePageRange();
  const [isAdding, setAdding] = useState(false);
  const query = useQuery({
    ...suppliersQuery,
    select: ({ data }) => {
      const shown = data.filter((supplier) => isFoundBy(q, supplier));
      return { data: shown.slice(start, start + length), total: shown.length, aggregations: {} };
    },
  });
  const add = useIsWriter() && (
    <Button intent="primary" icon="plus" text="Add supplier…" onClick={() => setAdding(true)} />
  );
  const controls = (
    <>
      <SearchBox label="Search suppliers" value={q} onChange={search} />
      {add && (
        <div className={styles.actions}>
          <ImportSuppliers />
          {add}
        </div>
      )}
    </>
  );
  const empty = q ? (
    <NonIdealState icon="search" title="No suppliers match" />
  ) : (
    <NoSuppliers action={add || undefined} />
  );
  return (
    <Page title="Supply Chain" controls={controls}>
      <div className={styles.content}>
        <PagedTable label="Suppliers" columns={COLUMNS} query={query} empty={empty} />
        {Boolean(query.data?.total) && <LookBack />}
      </div>
      {isAdding && <SupplierDialog onClose={() => setAdding(false)} />}
    </Page>
  );
}

function NoSuppliers({ action }: { action: ReactElement | undefined }): ReactElement {
  return (
    <NonIdealState
      icon="truck"
      title="No suppliers yet"
      description="Add the companies that you depend on, or import a CSV file with the columns Name, Domains and Products. Leak-site claims, breaches, mentions and vulnerabilities are then matched to them."
      action={action}
    />
  );
}

function LookBack(): ReactNode {
  const { data: profile } = useQuery(profileQuery);
  if (!profile) return null;
  const since = profile.alerts_since;
  return (
    <p className={styles.note}>
      <Muted>
        {since
          ? `What is older than ${formatDay(since)} is listed, and raises no alert.`
          : 'Findings of any age raise alerts.'}
      </Muted>{' '}
      <Link to="/settings/organisation">Change the look-back</Link>
    </p>
  );
}

function describeSupplier(supplier: WatchedSupplier): ReactElement {
  const [first = 'No domain: matched by name only', ...others] = supplier.domains;
  return (
    <>
      <Link to={supplierRoute(supplier)} dir="auto">
        {supplier.name}
      </Link>
      <div className={styles.detail}>
        {first} {others.length > 0 && `and ${others.length} more`}
      </div>
    </>
  );
}

function countLink(supplier: WatchedSupplier, kind: NewsKind): ReactElement {
  if (supplier[kind] === 0) return <Muted>0</Muted>;
  const count = formatCount(supplier[kind]);
  return (
    <Link to={supplierRoute(supplier, kind)} aria-label={`${count} ${kind} of ${supplier.name}`}>
      {count}
    </Link>
  );
}

function isFoundBy(q: string, { name, domains, products }: WatchedSupplier): boolean {
  return foldText([name, ...domains, ...products].join('\n')).includes(foldText(q.trim()));
}
