import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Indicator } from '#renderer/ui/collected-text.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import type { Ip } from '#shared/api/ips.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { countOf } from '#shared/words.ts';
import styles from './ip-card.module.css';
import { NetworkTags } from './network-tags.tsx';

export function IpCard({ ip }: { ip: Ip }): ReactElement {
  const isFlagged = ip.is_private || ip.datacenters.length > 0 || ip.vpns.length > 0;
  return (
    <article className={styles.card} aria-label={defangIndicator(ip.ip)}>
      <Row>
        <Indicator value={ip.ip} />
        {ip.hostname && <Indicator value={ip.hostname} />}
        <NetworkTags flags={ip} />
        {!isFlagged && <Muted>Not private, and on no imported datacenter or VPN list</Muted>}
      </Row>
      {ip.sightings > 0 ? <Sightings ip={ip} /> : <Muted>Not seen in any record</Muted>}
    </article>
  );
}

function Sightings({ ip }: { ip: Ip }): ReactElement {
  return (
    <Row>
      <Link to={`/lookup?${new URLSearchParams({ text: ip.ip })}`}>
        Seen in {countOf(ip.sightings, 'record')}
      </Link>
      {ip.published_at && <Muted>· last on {formatDay(ip.published_at)}</Muted>}
      {ip.source && <Muted>· {defangText(ip.source)}</Muted>}
    </Row>
  );
}
