import { SegmentedControl, Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { HitList } from '#renderer/entities/hit-list.tsx';
import { NetworkTags } from '#renderer/entities/network-tags.tsx';
import { unicodeNote } from '#renderer/entities/unicode-note.ts';
import { Indicator } from '#renderer/ui/collected-text.tsx';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import type { IndicatorType } from '#shared/api/indicators.ts';
import type { ListKind, Listing, LookupRow } from '#shared/api/lookup.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { countOf } from '#shared/words.ts';
import type { LookupState } from './lookup-state.ts';
import styles from './lookup.module.css';

const TYPE_LABELS: Record<IndicatorType, string> = {
  ipv4: 'IPv4',
  ipv6: 'IPv6',
  domain: 'Domain',
  url: 'URL',
  email: 'E-mail',
  md5: 'MD5',
  sha1: 'SHA-1',
  sha256: 'SHA-256',
  cve: 'CVE',
  filename: 'File name',
};
const LIST_LABELS: Partial<Record<ListKind, string>> = {
  popular: 'Popular domain',
  dynamic_dns: 'Dynamic DNS',
  url_shortener: 'URL shortener',
};
const CHOICES = (['filename', 'domain'] as const).map((value) => ({
  value,
  label: TYPE_LABELS[value],
}));

interface Props {
  row: LookupRow;
  onChoose: LookupState['choose'];
}

export function ResultRow({ row, onChoose }: Props): ReactElement {
  const { type, value, total, unicode } = row;
  return (
    <div className={styles.row}>
      <span className={styles.type}>{TYPE_LABELS[type]}</span>
      <Row>
        <Indicator value={value} />
        {unicode && <Muted>{unicodeNote(unicode)}</Muted>}
        <ListContext row={row} />
      </Row>
      <span className={styles.verdict}>
        {total > 0 ? <b>Seen in {countOf(total, 'record')}</b> : <Muted>Not seen</Muted>}
      </span>
      <div className={styles.details}>
        {row.alternative && <TypeChoice row={row} onChoose={onChoose} />}
        {total > 0 && <HitList row={row} />}
        {row.host && row.host.total > total && (
          <Link to={`/lookup?${new URLSearchParams({ text: row.host.value })}`}>
            Its host is in {countOf(row.host.total, 'record')}
          </Link>
        )}
      </div>
    </div>
  );
}

function TypeChoice({ row, onChoose }: Props): ReactElement {
  const choose = (chosen: string): void =>
    onChoose(row.value, chosen === 'domain' ? 'domain' : 'filename');
  return (
    <Row>
      <Muted>Ambiguous. Read it as</Muted>
      <SegmentedControl
        size="small"
        aria-label={`Type of ${defangIndicator(row.value)}`}
        options={CHOICES}
        value={row.type}
        onValueChange={choose}
      />
    </Row>
  );
}

function ListContext({ row }: { row: LookupRow }): ReactElement {
  const listings = row.lists.filter(({ kind }) => kind !== 'datacenter' && kind !== 'vpn');
  return (
    <>
      {row.network && <NetworkTags flags={row.network} />}
      {[...Map.groupBy(listings, describe)].map(([label, lists]) => (
        <Tag key={label} minimal htmlTitle={lists.map(({ name }) => defangText(name)).join('\n')}>
          {label}
        </Tag>
      ))}
    </>
  );
}

/** Anyone can have a host under some popular domains, so that is never called popular itself. */
function describe({ kind, name, parent }: Listing): string {
  if (kind === 'popular' && parent) return `Under popular domain ${defangIndicator(parent)}`;
  return LIST_LABELS[kind] ?? `On list: ${defangText(name)}`;
}
