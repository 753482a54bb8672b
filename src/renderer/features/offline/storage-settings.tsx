import { Button, SegmentedControl, Switch } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { useOfflineStatus } from '#renderer/api/offline.ts';
import { formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { CACHE_SIZES_MB, type OfflineSettings, type OfflineStatus } from '#shared/ipc/offline.ts';

const SIZES = CACHE_SIZES_MB.map((size) => ({
  value: String(size),
  label: `${size.toLocaleString('en-GB')} MB`,
}));

function configure(changes: Partial<OfflineSettings>): void {
  askDesktop('offline:configure', changes).catch(showError);
}

function setCacheSize(value: string): void {
  configure({ cacheMegabytes: CACHE_SIZES_MB.find((size) => String(size) === value) });
}

function clearCache(): void {
  askDesktop('offline:clear-cache', undefined).catch(showError);
}

/** What a team workspace keeps on this computer. Other workspaces have nothing to choose. */
export function OfflineStorage(): ReactNode {
  const status = useOfflineStatus();
  if (!status) return null;
  return (
    <Section title="Working offline">
      <Facts>
        <Fact label="Catalogues">
          <Switch
            label="Keep catalogues offline"
            checked={status.keepsCatalogues}
            onChange={({ currentTarget }) => configure({ keepsCatalogues: currentTarget.checked })}
          />
          <Muted>{describeCatalogues(status)}</Muted>
        </Fact>
        <Fact label="Offline copy">
          {status.isOnDisk ? megabytes(status.copyBytes) : 'In memory until you quit'}
          {status.currentAt && <Muted>, current at {formatTime(status.currentAt)}</Muted>}
        </Fact>
        <Fact label="Pages seen">
          <Row>
            {megabytes(status.cacheBytes)} of
            <SegmentedControl
              inline
              size="small"
              aria-label="Largest size of the cache"
              options={SIZES}
              value={String(status.cacheMegabytes)}
              onValueChange={setCacheSize}
            />
            <Button size="small" text="Clear" onClick={clearCache} />
          </Row>
        </Fact>
      </Facts>
    </Section>
  );
}

function describeCatalogues({
  keepsCatalogues,
  hasWholeCatalogues,
  outage,
}: OfflineStatus): string {
  if (!keepsCatalogues) return 'Offline, you have open tickets and the pages that you have seen.';
  if (hasWholeCatalogues) return 'Every entry and report can be browsed and searched offline.';
  return outage ? 'The first copy goes on when the portal is back.' : 'Making the first copy…';
}

function megabytes(bytes: number): string {
  return `${(bytes / 1024 / 1024).toFixed(1)} MB`;
}
