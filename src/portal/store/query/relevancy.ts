import type { Relevancy, Target } from '#shared/api/record.ts';
import { inScope, type Principal, type View } from '../scope.ts';
import { listOf, sql, type Sql } from '../sql.ts';
import { reportedTogether } from './reports.ts';

// An actor's origin is a link to a country too, and is deliberately not among these.
const TARGETING = sql`('targets', 'victims', 'affects')`;
/** Keeps the amount of evidence from outweighing one more kind of match. */
const KIND_WEIGHT = 1_000_000;

type Restriction = (subject: Sql, target: Sql) => Sql;

/** Selects what records are known to target, and the evidence for it. */
function targeting(principal: Principal, restrict: Restriction): Sql {
  return sql`
    SELECT l.from_id AS subject_id, l.to_id AS target_id,
      iif(l.kind = 'victims', 'victims', 'stated') AS evidence,
      iif(l.kind = 'victims', sum(l.amount), 1) AS count
    FROM links l
    WHERE l.kind IN ${TARGETING} AND ${inScope(principal, 'l')}
      AND ${restrict(sql`l.from_id`, sql`l.to_id`)}
    GROUP BY 1, 2, 3
    UNION ALL
    SELECT mention.to_id, sibling.to_id, 'reports', count(DISTINCT report.id)
    FROM ${reportedTogether(principal)}
    WHERE sibling.kind IN ${TARGETING} AND mention.kind NOT IN ${TARGETING}
      AND ${restrict(sql`mention.to_id`, sql`sibling.to_id`)}
    GROUP BY 1, 2`;
}

/** The right side of an `IN`: the sectors, locations and technologies that the profile covers. */
export function profileTargets({ clientId }: Principal): Sql {
  return sql`(SELECT record_id FROM profile_targets WHERE client_id = ${clientId})`;
}

function matchedTargeting(principal: Principal): Sql {
  return targeting(principal, (_, target) => sql`${target} IN ${profileTargets(principal)}`);
}

export function relevantIds(principal: Principal): Sql {
  return sql`SELECT subject_id FROM (${matchedTargeting(principal)})`;
}

/**
 * Selects `subject_id` and `score`. A match on both sector and location outranks any match on one;
 * after that, more evidence ranks higher.
 */
export function relevancyScores(principal: Principal): Sql {
  return sql`
    SELECT subject_id, count(DISTINCT target.collection) * ${KIND_WEIGHT} + sum(count) AS score
    FROM (${matchedTargeting(principal)}) JOIN records target ON target.id = target_id
    GROUP BY subject_id`;
}

interface TargetRow extends Pick<Target, 'id' | 'collection' | 'name'> {
  subject_id: number;
  matches: number;
  evidence: string;
}

/** Each record's targets: those that match the profile first, then the best evidenced. */
export function relevancyOf({ db, principal }: View, ids: number[]): (id: number) => Relevancy {
  const rows = db.all<TargetRow>(sql`
    SELECT subject_id, r.id, r.collection, r.name, r.id IN ${profileTargets(principal)} AS matches,
      json_group_array(json_object('kind', evidence, 'count', count)) AS evidence
    FROM (${targeting(principal, (subject) => sql`${subject} IN ${listOf(ids)}`)})
    JOIN records r ON r.id = target_id AND r.listed AND ${inScope(principal, 'r')}
    GROUP BY subject_id, r.id
    ORDER BY matches DESC, sum(count) DESC, r.name`);
  const rowsBySubject = Map.groupBy(rows, (row) => row.subject_id);

  return (id) => {
    const targets = (rowsBySubject.get(id) ?? []).map(targetOf);
    const within = (name: string): Target[] => targets.filter((item) => item.collection === name);
    return {
      relevant_locations: within('countries'),
      relevant_technologies: within('technologies'),
      relevant_industry_sectors: within('sectors'),
    };
  };
}

function targetOf({ id, collection, name, matches, evidence }: TargetRow): Target {
  return { id, collection, name, matches: Boolean(matches), evidence: JSON.parse(evidence) };
}
