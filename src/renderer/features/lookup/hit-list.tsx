import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ENTITY_KINDS, isCatalogueName } from '#renderer/entities/entity-kinds.ts';
import { EntityPill } from '#renderer/entities/entity-pills.tsx';
import { reportPath } from '#renderer/entities/report-address.ts';
import { alertRoute, signalRoute } from '#renderer/entities/record-routes.ts';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import type { Hit, LookupRow } from '#shared/api/lookup.ts';
import { defangText } from '#shared/defang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import styles from './lookup.module.css';

const HITS_AT_FIRST = 3;

const KINDS: Record<string, { label: string; pathOf: (hit: Hit) => string }> = {
  finished_intel: { label: 'Finished intel', pathOf: reportPath },
  raw_intel: { label: 'Raw intel', pathOf: reportPath },
  incidents: { label: 'Alert', pathOf: alertRoute },
  signals: { label: 'Signal', pathOf: signalRoute },
};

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
  const kind = KINDS[collection];
  const entityKind = isCatalogueName(collection) ? ENTITY_KINDS[collection] : undefined;
  const about = [source && defangText(source), date && formatDay(date)].filter(Boolean);
  return (
    <div className={styles.hit}>
      <Muted>{(kind ?? entityKind)?.label}</Muted>
      {kind ? (
        <Link to={kind.pathOf(hit)} title={name} dir="auto">
          {name}
        </Link>
      ) : (
        <EntityPill pill={{ collection, id: Number(id), name }} />
      )}
      <Muted>{about.join(' · ')}</Muted>
      <TlpTag tlp={hit.tlp} />
    </div>
  );
}
