import { Icon } from '@blueprintjs/core';
import { Fragment, type ReactElement } from 'react';
import { Link, type To } from 'react-router-dom';
import { ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { ReliabilityBadge } from '#renderer/ui/grade-badges.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import type { Report } from '#shared/api/reports.ts';
import { defangText } from '#shared/defang.ts';
import { countOf } from '#shared/words.ts';
import { CategoryIcon } from './category-icon.tsx';
import { ENTITY_KINDS } from './entity-kinds.ts';
import { EntityPills } from './entity-pills.tsx';
import { RelevancySummary, targetsOf } from './relevancy.tsx';
import { reportPath } from './report-address.ts';
import styles from './report-card.module.css';
import { SourceReliability, sourceTimeOf } from './report-source.tsx';

const EXCERPT_LENGTH = 600;
const COMPACT = { locations: 2, industries: 3 };
const PILLS_SHOWN = 8;
const CONTEXT_KINDS = ['threat_actors', 'malware_kits', 'attcks', 'vulnerabilities'] as const;

interface Props {
  report: Report;
  /** Shortens the text, and shows at most 2 locations and 3 industries. */
  compact?: boolean;
  /** Where its name leads, if not to its plain page. */
  to?: To;
  /** Leaves out the border, for a list that draws its own. */
  isBare?: boolean;
}

export function ReportCard({ report, compact = false, to, isBare = false }: Props): ReactElement {
  const name = defangText(report.name);
  const reference = report.url ?? report.references[0];
  const targets = compact
    ? [
        ...report.relevant_locations.slice(0, COMPACT.locations),
        ...report.relevant_industry_sectors.slice(0, COMPACT.industries),
      ]
    : [...report.relevant_locations, ...report.relevant_industry_sectors];

  const matches = targetsOf(report).filter((target) => target.matches);
  const pills = targets.slice(0, PILLS_SHOWN);
  const pillsShowMatches = matches.length > 0 && matches.every((match) => pills.includes(match));

  return (
    <article className={styles.card} data-compact={compact} data-bare={isBare} aria-label={name}>
      <CategoryIcon category={report.category} />
      <div className={styles.content}>
        <h3 dir="auto" data-read={report.user_state.read}>
          {!report.user_state.read && (
            <span className={styles.unread} role="img" aria-label="Unread" title="Unread" />
          )}
          <Link to={to ?? reportPath(report)}>{name}</Link>
        </h3>
        <Byline report={report} />
        {report.description && (
          <p className={styles.excerpt} dir="auto">
            {defangText(report.description.slice(0, EXCERPT_LENGTH))}
          </p>
        )}
        <FlagsAndContext report={report} showsRelevancy={!pillsShowMatches} />
        {targets.length > 0 && <EntityPills pills={targets} limit={PILLS_SHOWN} />}
        {reference && (
          <div className={styles.reference}>
            <ReferenceLink url={reference} />
          </div>
        )}
      </div>
    </article>
  );
}

function Byline({ report }: { report: Report }): ReactElement {
  const time = sourceTimeOf(report);
  return (
    <div className={styles.line}>
      {report.category && <span>{defangText(report.category)}</span>}
      <span title="Source DTG">{time ? formatTime(time) : 'Undated'}</span>
      <span>
        {report.sources.map(({ id, name }) => (
          <Fragment key={id}>
            {defangText(name)} <SourceReliability id={id} />
          </Fragment>
        ))}
        <ReliabilityBadge reliability={report.information_reliability_score} />
        <TlpTag tlp={report.tlp} />
      </span>
    </div>
  );
}

function FlagsAndContext(props: { report: Report; showsRelevancy: boolean }): ReactElement {
  const { report, showsRelevancy } = props;
  const context = CONTEXT_KINDS.map((kind) => ({
    ...ENTITY_KINDS[kind],
    count: report[kind].length,
  }))
    .filter(({ count }) => count > 0)
    .toSorted((first, second) => second.count - first.count);
  return (
    <div className={styles.line}>
      {showsRelevancy && <RelevancySummary record={report} />}
      {report.analysts_note && (
        <span>
          <Icon icon="annotation" size={12} /> Analyst note
        </span>
      )}
      {report.indicators.length > 0 && (
        <span>
          <Icon icon="pulse" size={12} /> {countOf(report.indicators.length, 'indicator')}
        </span>
      )}
      {context.map(({ label, plural, icon, count }) => {
        const meaning = countOf(count, label, plural);
        return (
          <span key={label} role="img" aria-label={meaning} title={meaning}>
            <Icon icon={icon} size={12} /> {count}
          </span>
        );
      })}
    </div>
  );
}
