import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AlertLink } from '#renderer/entities/alert-link.tsx';
import { pillsOrNothing } from '#renderer/entities/entity-pills.tsx';
import { entityRoute } from '#renderer/entities/entity-routes.ts';
import { RankingReasons, RankingScore } from '#renderer/entities/ranking-reasons.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { asLabel } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import type { RankedVulnerability } from '#shared/api/vulnerability-ranking.ts';
import { defangText } from '#shared/defang.ts';
import styles from './vulnerabilities.module.css';

const SHOWN = 2;

export const RANKING_COLUMNS: Column<RankedVulnerability>[] = [
  { heading: 'Score', fit: 'end', cell: ({ score }) => <RankingScore score={score} /> },
  { heading: 'Vulnerability and reasons', cell: summary },
  { heading: 'Your technologies', fit: 'short', cell: technologies },
  { heading: 'Alert', fit: 'short', cell: alerts },
];

function summary(ranked: RankedVulnerability): ReactElement {
  const words = defangText(ranked.title ?? ranked.description ?? '');
  return (
    <div className={styles.summary}>
      <div title={words}>
        <Link to={entityRoute(ranked) ?? ''}>{ranked.name}</Link> {words}
      </div>
      <RankingReasons ranked={ranked} />
    </div>
  );
}

/** The title names the product, so a vendor in the profile stands for all of its own. */
function technologies({ relevant_technologies: all }: RankedVulnerability): ReactElement {
  const mine = all.filter(({ matches }) => matches);
  const widest = mine.filter(
    ({ name }) => !mine.some((other) => name.startsWith(`${other.name} `)),
  );
  return (
    <div className={styles.technologies}>
      {pillsOrNothing(widest, SHOWN) ?? <Muted>Found by a scan</Muted>}
    </div>
  );
}

function alerts({ incidents }: RankedVulnerability): ReactElement {
  if (incidents.length === 0) return <Muted>None</Muted>;
  return (
    <FirstFew items={incidents} limit={SHOWN}>
      {(shown) =>
        shown.map(({ id, status }) => (
          <div key={id} className={styles.alert}>
            <AlertLink id={id}>
              {asLabel(status)} #{id}
            </AlertLink>
          </div>
        ))
      }
    </FirstFew>
  );
}
