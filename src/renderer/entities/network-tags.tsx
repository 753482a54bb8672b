import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import type { NetworkFlags } from '#shared/api/lookup.ts';

/** Whether an address is private, and the datacenter and VPN lists that hold it. */
export function NetworkTags({ flags }: { flags: NetworkFlags }): ReactElement {
  return (
    <>
      {flags.is_private && (
        <Tag minimal icon="home">
          Private
        </Tag>
      )}
      {flags.datacenters.length > 0 && (
        <Tag minimal icon="cloud">
          Datacenter: {flags.datacenters.join(', ')}
        </Tag>
      )}
      {flags.vpns.length > 0 && (
        <Tag minimal icon="shield">
          VPN: {flags.vpns.join(', ')}
        </Tag>
      )}
    </>
  );
}
