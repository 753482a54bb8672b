import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import type { Hit, LookupRow } from '#shared/api/lookup.ts';
import { defangIndicator, defangText } from '#shared/defang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { ENTITY_KINDS, isCatalogueName } from './entity-kinds.ts';
import { EntityPill } from './entity-pills.tsx';
import styles from './hit-list.module.css';
import { TICKET_LABELS, TicketLink } from './ticket-link.tsx';

const HITS_AT_FIRST = 3;

export function HitList({ row: { hits, total, value } }: { row: LookupRow }): ReactElement {
  const search = new URLSearchParams({ q: quoted(value) });
  return (
    <FirstFew items={hits} limit={HITS_AT_FIRST}>
      {(shown) => (
        <>
          {shown.map((hit) => (
            <HitLine key={hit.id} hit={hit} />
          ))}
          {shown.length === hits.length && total > hits.length && (
            <Link to={`/search?${search}`}>See all in search</Link>
          )}
        </>
      )}
    </FirstFew>
  );
}

function HitLine({ hit }: { hit: Hit }): ReactElement {
  const { collection, id, source, published_at: date } = hit;
  const name = defangText(hit.name);
  const label = TICKET_LABELS[collection];
  const entityKind = isCatalogueName(collection) ? ENTITY_KINDS[collection] : undefined;
  const range = hit.range && `In ${defangIndicator(hit.range)}`;
  const about = [range, source && defangText(source), date && formatDay(date)].filter(Boolean);
  return (
    <div className={styles.hit}>
      <Muted>{label ?? entityKind?.label}</Muted>
      {label ? (
        <TicketLink ticket={hit} />
      ) : (
        <EntityPill pill={{ collection, id: Number(id), name }} />
      )}
      <Muted>{about.join(' · ')}</Muted>
      <TlpTag tlp={hit.tlp} />
    </div>
  );
}
