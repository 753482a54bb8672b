import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { usePermission } from '#renderer/api/access.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { SignalCollector } from '#renderer/entities/drawer-state.ts';
import { pillsOrNothing } from '#renderer/entities/entity-pills.tsx';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { OpenInAnalytics } from '#renderer/entities/open-in-analytics.tsx';
import { signalRoute } from '#renderer/entities/record-routes.ts';
import { formatCount, formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PagedTable, usePageRange } from '#renderer/ui/paged-table.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import type { Reference } from '#shared/api/basics.ts';
import type { Signal } from '#shared/api/signals.ts';
import { defangText } from '#shared/defang.ts';
import { allOf } from '#shared/filter/write-filter.ts';
import styles from './ransomware.module.css';
import { VICTIMS } from './victim-selection.ts';

const EXCERPT_LENGTH = 300;

const COLUMNS: Column<Signal>[] = [
  { heading: 'Claimed', fit: 'short', cell: ({ timestamp }) => formatDay(timestamp) },
  { heading: 'Victim', cell: (claim) => <Victim claim={claim} /> },
  { heading: 'Group', fit: 'short', cell: (claim) => pills(claim, claim.catalog.threatactor) },
  {
    heading: 'Sector',
    fit: 'short',
    cell: (claim) => pills(claim, claim.catalog.industry_sectors),
  },
  { heading: 'Country', fit: 'short', cell: (claim) => pills(claim, claim.catalog.locations) },
];

export function VictimList({ filter, total }: { filter: string; total: number }): ReactElement {
  const query = useQuery(listQuery(VICTIMS, { filter, ...usePageRange() }));
  const asSignals = allOf('category:ransomware', filter);
  const seesSignals = usePermission('signals');
  return (
    <>
      <div className={styles.listBar}>
        <b role="status">
          {formatCount(total)} {total === 1 ? 'victim' : 'victims'}
        </b>
        {seesSignals && <OpenInAnalytics query={asSignals} tab="Signals" />}
        {seesSignals && <ExportMenu target={{ path: 'signals', filter: asSignals }} />}
      </div>
      <PagedTable label="Victims" columns={COLUMNS} query={query} empty="No victim matches." />
    </>
  );
}

function pills({ collector }: Signal, entries: Reference[]): ReactElement {
  return (
    <SignalCollector value={collector}>
      {pillsOrNothing(entries, 2) ?? <Muted>Not stated</Muted>}
    </SignalCollector>
  );
}

function Victim({ claim }: { claim: Signal }): ReactElement {
  const name = defangText(claim.title);
  const details = [claim.attributes.hostname[0], claim.text?.slice(0, EXCERPT_LENGTH)];
  const excerpt = defangText(details.filter(Boolean).join(' · '));
  return (
    <div className={styles.victim}>
      <b dir="auto">
        {usePermission('signals') ? <Link to={signalRoute(claim)}>{name}</Link> : name}
      </b>
      <span dir="auto" title={excerpt}>
        {excerpt}
      </span>
    </div>
  );
}
