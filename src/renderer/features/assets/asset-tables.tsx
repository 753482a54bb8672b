import type { ReactElement } from 'react';
import { usePermission } from '#renderer/api/access.ts';
import { EntityPill } from '#renderer/entities/entity-pills.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { formatDay, formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { InsetTable, type Column } from '#renderer/ui/table.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import { portLabel, productLabel } from '#shared/api/assets.ts';
import type { Asset, AssetChange, AssetCve, Port } from '#shared/api/assets.ts';
import { defangText } from '#shared/defang.ts';
import { unique } from '#shared/words.ts';
import { describeChange, toolName } from './change-words.ts';

const SHOWN_ROWS = 10;

function LongTable<Row>(props: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}): ReactElement {
  const rows = props.rows.map((row, id) => ({ ...row, id }));
  return (
    <FirstFew items={rows} limit={SHOWN_ROWS}>
      {(shown) => <InsetTable label={props.label} columns={props.columns} rows={shown} />}
    </FirstFew>
  );
}

function TwoLines({ first, second }: { first: string; second: string | null }): ReactElement {
  return (
    <>
      <div>{defangText(first)}</div>
      {second && <Muted>{defangText(second)}</Muted>}
    </>
  );
}

export function PortTable({ asset: { ports, status } }: { asset: Asset }): ReactElement {
  if (ports.length === 0) return <Muted>No scan has found an open port</Muted>;
  const openLabel = status === 'gone' ? 'Was open' : 'Open';
  const columns: Column<Port>[] = [
    { heading: 'Port', fit: 'short', cell: (port) => <code>{portLabel(port)}</code> },
    {
      heading: 'State',
      fit: 'short',
      cell: (port) => (port.is_open ? openLabel : <Muted>Closed</Muted>),
    },
    { heading: 'Service', fit: 'short', cell: ({ service }) => service },
    {
      heading: 'Technologies',
      cell: ({ products, title }) => (
        <TwoLines
          first={unique(products.map(productLabel)).join(', ')}
          second={title && `“${title}”`}
        />
      ),
    },
    { heading: 'Checked', fit: 'short', cell: ({ checked_at: day }) => formatDay(day) },
  ];
  const openFirst = ports.toSorted(
    (first, second) => Number(second.is_open) - Number(first.is_open),
  );
  return <LongTable label="Ports" columns={columns} rows={openFirst} />;
}

const CVE_COLUMNS: Column<AssetCve>[] = [
  { heading: 'CVE', fit: 'short', cell: (cve) => <CveName cve={cve} /> },
  { heading: 'Severity', fit: 'short', cell: (cve) => <Severity cve={cve} /> },
  {
    heading: 'How sure',
    cell: ({ basis, product, port }) => (
      <TwoLines
        first={
          basis === 'stated'
            ? 'Likely: the scan states it'
            : 'Possible: same product, version not compared'
        }
        second={product ? `${product} on ${port}` : port}
      />
    ),
  },
];

export function CveTable({ cves }: { cves: AssetCve[] }): ReactElement {
  return <LongTable label="CVEs" columns={CVE_COLUMNS} rows={cves} />;
}

function CveName({ cve: { name, vulnerability_id: id } }: { cve: AssetCve }): ReactElement {
  const mayOpen = usePermission('vulnerabilities');
  if (id === null || !mayOpen) return <>{name}</>;
  return <EntityPill pill={{ collection: 'vulnerabilities', id, name }} />;
}

function Severity({ cve: { priority, cvss, known_exploited } }: { cve: AssetCve }): ReactElement {
  return (
    <>
      <div>
        <PriorityTag priority={priority} /> {cvss?.toFixed(1)}
      </div>
      {known_exploited && <Muted>Known exploited</Muted>}
    </>
  );
}

const CHANGE_COLUMNS: Column<AssetChange>[] = [
  { heading: 'Change', cell: describeChange },
  { heading: 'Seen by', fit: 'short', cell: ({ tool }) => toolName(tool) },
  { heading: 'When', fit: 'short', cell: ({ at }) => formatTime(at) },
];

export function ChangeTable({ changes }: { changes: AssetChange[] }): ReactElement {
  return <LongTable label="Changes" columns={CHANGE_COLUMNS} rows={changes} />;
}
