import { Icon, Tag, type IconName } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import { titleOf, type Signal } from '#shared/api/signals.ts';
import { defangText } from '#shared/defang.ts';
import { SignalCollector } from './drawer-state.ts';
import { EntityPills } from './entity-pills.tsx';
import { signalRoute } from './record-routes.ts';
import styles from './signal-card.module.css';

const EXCERPT_LENGTH = 400;
const SHOWN = { subjects: 4, locations: 2, industries: 3 };

const CATEGORY_ICONS = new Map<string, IconName>([
  ['ransomware', 'lock'],
  ['news', 'feed'],
  ['credential', 'key'],
  ['forum', 'comment'],
  ['chat', 'chat'],
]);

export function SignalCard({ signal }: { signal: Signal }): ReactElement {
  const { catalog } = signal;
  const title = defangText(titleOf(signal));
  const excerpt = (signal.summary ?? signal.text)?.slice(0, EXCERPT_LENGTH);
  const subjects = [...catalog.threatactor, ...catalog.malwarekit, ...catalog.vulnerability];
  const pills = [
    ...subjects.slice(0, SHOWN.subjects),
    ...catalog.locations.slice(0, SHOWN.locations),
    ...catalog.industry_sectors.slice(0, SHOWN.industries),
  ];
  return (
    <article className={styles.card} aria-label={title}>
      <h3 dir="auto">
        <Link to={signalRoute(signal)}>{title}</Link>
      </h3>
      <SignalByline signal={signal} />
      {excerpt && excerpt !== titleOf(signal) && (
        <p className={styles.excerpt} dir="auto">
          {defangText(excerpt)}
        </p>
      )}
      <SignalCollector value={signal.collector}>
        {pills.length > 0 && <EntityPills pills={pills} />}
      </SignalCollector>
    </article>
  );
}

/** What kind of signal it is, who published it and when, and its marking. */
export function SignalByline({ signal }: { signal: Signal }): ReactElement {
  const { category, catalog, timestamp, undated } = signal;
  const when = undated ? `Undated, first seen ${formatTime(timestamp)}` : formatTime(timestamp);
  return (
    <Row>
      <Tag minimal icon={<Icon icon={CATEGORY_ICONS.get(category) ?? 'pulse'} size={12} />}>
        {defangText(asLabel(category))}
      </Tag>
      <Muted>{[catalog.source, when].filter(Boolean).join(' · ')}</Muted>
      <TlpTag tlp={signal.tlp} />
    </Row>
  );
}
