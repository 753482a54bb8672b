import { Button, NonIdealState, Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { hasStatus } from '#renderer/api/client.ts';
import { assetQuery, ASSETS } from '#renderer/api/exposure.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { AlertList } from '#renderer/entities/alert-list.tsx';
import { Indicator } from '#renderer/ui/collected-text.tsx';
import { DetailHeading } from '#renderer/ui/detail-heading.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Asset } from '#shared/api/assets.ts';
import { defangIndicator } from '#shared/defang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { countOf } from '#shared/words.ts';
import { ChangeTable, CveTable, PortTable } from './asset-tables.tsx';
import { toolName } from './change-words.ts';

export function AssetDetail({ id, onClose }: { id: string; onClose: () => void }): ReactElement {
  const query = useQuery(assetQuery(id));
  if (hasStatus(query.error, 404)) {
    const close = <Button text="Close" onClick={onClose} />;
    return <NonIdealState icon="search" title="Asset not found" action={close} />;
  }
  return (
    <Loaded query={query}>
      {(asset) => (
        <article key={asset.id} aria-label="Asset">
          <DetailHeading title={defangIndicator(asset.name)} onClose={onClose} />
          {asset.status === 'gone' && (
            <Tag minimal>Gone: the last scan that looked for it did not find it</Tag>
          )}
          <AssetFacts asset={asset} />
          <Section title="Ports">
            <PortTable asset={asset} />
          </Section>
          {asset.cves.length > 0 && (
            <Section title={countOf(asset.cves.length, 'CVE')}>
              <CveTable cves={asset.cves} />
            </Section>
          )}
          <Section title="Changes">
            <ChangeTable changes={asset.changes} />
          </Section>
          <Section title="Alerts">
            <AlertList filter={`assets.id:${asset.id}`} />
          </Section>
        </article>
      )}
    </Loaded>
  );
}

function indicators(values: string[]): ReactNode {
  return values.length > 0 && values.map((value) => <Indicator key={value} value={value} />);
}

function AssetFacts({ asset }: { asset: Asset }): ReactElement {
  const { name, domain, addresses, aliases, sightings } = asset;
  const finders = sightings.filter(({ seen_at }) => seen_at).map(({ tool }) => toolName(tool));
  return (
    <Facts>
      {domain && <Fact label="Name">{indicators([name])}</Fact>}
      <Fact label="Addresses">{indicators(addresses)}</Fact>
      {addresses.length > 0 && <Neighbours addresses={addresses} />}
      {aliases.length > 0 && <Fact label="Reverse DNS">{indicators(aliases)}</Fact>}
      <Fact label="First seen">{formatTime(asset.first_seen_at)}</Fact>
      <Fact label="Last seen">{formatTime(asset.last_seen_at)}</Fact>
      <Fact label="Found by">{finders.join(', ')}</Fact>
    </Facts>
  );
}

function Neighbours({ addresses }: Pick<Asset, 'addresses'>): ReactNode {
  const filter = `addresses:(${addresses.map(quoted).join(' OR ')})`;
  const total = useQuery(summaryQuery(ASSETS.path, { filter })).data?.total ?? 0;
  if (total < 2) return null;
  return (
    <Fact label="Same address">
      <Link to={{ search: new URLSearchParams({ q: filter }).toString() }}>
        {countOf(total, 'asset')}
      </Link>
    </Fact>
  );
}
