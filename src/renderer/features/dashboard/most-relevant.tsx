import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { catalogueOf } from '#renderer/api/catalogue.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { RANKING, UNRESOLVED } from '#renderer/api/vulnerability-ranking.ts';
import { catalogueRoute, entityRoute } from '#renderer/entities/entity-routes.ts';
import { RankingReasons, RankingScore } from '#renderer/entities/ranking-reasons.tsx';
import { VULNERABILITIES_ROUTE } from '#renderer/entities/record-routes.ts';
import { RelevancyReasons } from '#renderer/entities/relevancy.tsx';
import { formatCount } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Page } from '#shared/api/basics.ts';
import { defangText } from '#shared/defang.ts';
import styles from './dashboard.module.css';
import { Panel } from './panel.tsx';

const SHOWN = 5;
const ACTORS = catalogueOf('threat_actors');

export function RelevantActors(): ReactElement {
  const parameters = { filter: 'relevant:true AND status:live', sort: '-relevancy', length: SHOWN };
  return (
    <TopFew
      title="Most relevant threat actors"
      query={useQuery(listQuery(ACTORS, parameters))}
      route={`${catalogueRoute('threat_actors')}?relevant=true`}
      empty="No actor is known to target your sectors, countries or technologies."
    >
      {(actor) => (
        <>
          <div className={styles.headline}>
            <Link to={entityRoute(actor) ?? ''}>{defangText(actor.name)}</Link>
          </div>
          <RelevancyReasons record={actor} />
        </>
      )}
    </TopFew>
  );
}

export function UrgentVulnerabilities(): ReactElement {
  return (
    <TopFew
      title="Most urgent vulnerabilities"
      query={useQuery(listQuery(RANKING, { filter: UNRESOLVED, length: SHOWN }))}
      route={`${VULNERABILITIES_ROUTE}?unresolved=true`}
      empty="No unresolved vulnerability is known in your technologies."
    >
      {(ranked) => (
        <>
          <div className={styles.headline}>
            <Link to={entityRoute(ranked) ?? ''}>{ranked.name}</Link>
            <span title={defangText(ranked.title ?? '')}>{defangText(ranked.title ?? '')}</span>
            <RankingScore score={ranked.score} />
          </div>
          <RankingReasons ranked={ranked} />
        </>
      )}
    </TopFew>
  );
}

interface Props<Row> {
  title: string;
  query: UseQueryResult<Page<Row>>;
  /** Where the whole list is. */
  route: string;
  empty: string;
  children: (row: Row) => ReactNode;
}

function TopFew<Row extends { id: number }>(props: Props<Row>): ReactElement {
  const { title, query, route, empty, children } = props;
  const total = query.data?.total ?? 0;
  return (
    <Panel title={title} aside={total > 0 && <Link to={route}>All {formatCount(total)}</Link>}>
      <Loaded query={query}>
        {({ data }) =>
          data.length > 0 ? (
            <ol className={styles.ranked}>
              {data.map((row) => (
                <li key={row.id}>{children(row)}</li>
              ))}
            </ol>
          ) : (
            <p className={styles.empty}>
              <Muted>{empty}</Muted> <Link to="/settings/organisation">Edit your organisation</Link>
            </p>
          )
        }
      </Loaded>
    </Panel>
  );
}
