import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { Points, RankedVulnerability } from '#shared/api/vulnerability-ranking.ts';
import { countOf } from '#shared/words.ts';
import styles from './ranking-reasons.module.css';
import { affectedAssetsRoute } from './record-routes.ts';
import { formatChance } from './vulnerability-risk.tsx';

/** What a vulnerability's score is made of. A missing figure is named, since it adds nothing. */
export function RankingReasons({ ranked }: { ranked: RankedVulnerability }): ReactElement {
  const { epss, cvss, asset_count: assets, points } = ranked;
  const reasons: [keyof Points, ReactNode][] = [
    ['exploited', ranked.known_exploited && 'Known exploited'],
    ['ransomware', ranked.ransomware_use && 'Used by ransomware'],
    [
      'assets',
      assets && <Link to={affectedAssetsRoute(ranked)}>On {countOf(assets, 'asset')}</Link>,
    ],
    ['epss', epss === null ? 'No EPSS' : `EPSS ${formatChance(epss)}`],
    ['cvss', cvss === null ? 'No CVSS' : `CVSS ${cvss.toFixed(1)}`],
  ];
  return (
    <ul className={styles.reasons} aria-label="Reasons">
      {reasons
        .filter(([, reason]) => Boolean(reason))
        .map(([factor, reason]) => (
          <li key={factor} data-counts={points[factor] > 0}>
            {reason} {points[factor] > 0 && <span>+{points[factor]}</span>}
          </li>
        ))}
    </ul>
  );
}

export function RankingScore({ score }: { score: number }): ReactElement {
  return (
    <b className={styles.score} title={`Scores ${score} of 100`}>
      {score.toFixed(1)}
    </b>
  );
}
