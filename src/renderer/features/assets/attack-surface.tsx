import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { ASSETS, SCANS } from '#renderer/api/exposure.ts';
import { listQuery } from '#renderer/api/lists.ts';
import type { GridColumn } from '#renderer/ui/data-grid.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { InventoryPage, type CountedView } from '#renderer/ui/inventory.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { Asset } from '#shared/api/assets.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { AssetDetail } from './asset-detail.tsx';
import { describeChange } from './change-words.ts';

const VIEWS: [CountedView, ...CountedView[]] = [
  { name: 'all', label: 'Assets', filter: '' },
  { name: 'open', label: 'With open ports', filter: 'open_ports:*' },
  { name: 'vulnerable', label: 'With CVEs', filter: 'cves.name:*' },
  { name: 'exploited', label: 'Known exploited', filter: 'cves.known_exploited:true' },
  { name: 'new', label: 'New or back', filter: 'status:live AND recent_changes:(new OR back)' },
  { name: 'opened', label: 'Ports opened', filter: 'recent_changes:port_opened' },
  { name: 'closed', label: 'Ports closed', filter: 'recent_changes:port_closed' },
  { name: 'gone', label: 'Gone', filter: 'status:gone' },
];

const COLUMNS: GridColumn<Asset>[] = [
  {
    title: 'Asset',
    width: 240,
    grows: 2,
    sort: 'name',
    render: ({ name }) => <code>{defangIndicator(name)}</code>,
  },
  { title: 'CVEs', width: 110, sort: '-priority', render: (asset) => <Cves asset={asset} /> },
  {
    title: 'Addresses',
    width: 165,
    render: ({ addresses }) => <code>{addresses.map(defangIndicator).join(', ')}</code>,
  },
  {
    title: 'Open ports',
    width: 100,
    grows: 1,
    render: ({ open_ports: ports }) => ports.join(', ').replaceAll('/tcp', ''),
  },
  {
    title: 'Technologies',
    width: 120,
    grows: 3,
    render: ({ technologies }) => defangText(technologies.join(', ')),
  },
  { title: 'Latest change', width: 110, grows: 1, render: latestChanges },
  {
    title: 'Last seen',
    width: 100,
    sort: '-last_seen_at',
    render: ({ last_seen_at: day }) => formatDay(day),
  },
];

const EMPTY = (
  <NonIdealState
    icon="globe-network"
    title="No assets yet"
    description={
      <p>
        Import the output of <code>nmap -oX</code>, <code>httpx -json</code> or{' '}
        <code>subfinder -json</code>. Names in certificates for your domains appear here too.
        Watchfloor itself never scans.
      </p>
    }
    action={<ImportButton intent="primary" />}
  />
);

export function AttackSurface(): ReactElement {
  const [openId, setOpenId] = useUrlState('asset');
  return (
    <InventoryPage
      title="Attack Surface"
      remark={<LatestScan />}
      source={ASSETS}
      views={VIEWS}
      searchLabel="Search names, products and CVEs"
      columns={COLUMNS}
      defaultSort="-priority"
      empty={EMPTY}
      detail={openId && <AssetDetail id={openId} onClose={() => setOpenId('')} />}
      isOpen={({ id }) => String(id) === openId}
      onOpen={({ id }) => setOpenId(String(id))}
    />
  );
}

function LatestScan(): ReactNode {
  const [scan] = useQuery(listQuery(SCANS, { length: 1 })).data?.data ?? [];
  if (!scan) return null;
  const when = `${scan.undated ? 'imported ' : ''}${formatDay(scan.scanned_at)}`;
  return <Muted>{`Latest scan: ${scan.tool}, ${when}`}</Muted>;
}

function Cves({ asset: { cves, priority } }: { asset: Asset }): ReactNode {
  if (cves.length === 0) return null;
  return (
    <>
      <PriorityTag priority={priority} /> <Muted>{cves.length}</Muted>
    </>
  );
}

function latestChanges({ status, changes }: Asset): string {
  if (status === 'gone') return 'Gone';
  return changes
    .filter(({ is_recent }) => is_recent)
    .map(describeChange)
    .join(', ');
}
