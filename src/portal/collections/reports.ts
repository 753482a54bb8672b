import { textList } from '#shared/api/basics.ts';
import { rawReportFields, reportFields } from '#shared/api/reports.ts';
import type { ReportKind } from '#shared/report-kinds.ts';
import { unique } from '#shared/words.ts';
import { embedded, linkedFrom, linksTo, type Collection } from './collection.ts';
import { categorise } from './report-category.ts';
import { SUBJECTS } from './tickets.ts';

/** The VERIS taxonomy, as MISP tags it: `veris:action:social:vector="Email"`. */
const VECTOR_TAG = /^veris:action:\w+:vector="?([^"]+)"?$/i;

const derivedFrom = reportFields.pick({
  name: true,
  description: true,
  category: true,
  tags: true,
  indicators: true,
});

function reports(
  name: ReportKind,
  schema: Collection['schema'],
  promotion: Collection['relations'],
): Collection {
  const subjects = Object.entries(SUBJECTS).map(([relation, to]) => [relation, embedded(to)]);
  return {
    name,
    path: `issue/${name}`,
    permission: 'intelligence',
    schema,
    searchable: ['name', 'description', 'analysts_note', 'iocs', 'tags'],
    defaultSort: '-published_at',
    hasRelevancy: true,
    hasReadState: true,
    populates: Object.values(SUBJECTS).filter(({ to }) => to !== 'sources'),
    relations: {
      ...Object.fromEntries(subjects),
      ...promotion,
      incidents: linkedFrom('incidents'),
    },
    complete: completeReport,
  };
}

function completeReport(fields: Record<string, unknown>): Record<string, unknown> {
  const report = derivedFrom.parse(fields);
  const iocs = unique(report.indicators.map(({ value }) => value)).join('\n');
  return { iocs, ...categorise(report) };
}

/** An analyst's list stands, even an empty one. */
function completeAttackVector(fields: Record<string, unknown>): Record<string, unknown> {
  if (fields.attack_vector) return {};
  const tagged = textList.parse(fields.tags).flatMap((tag) => VECTOR_TAG.exec(tag)?.[1] ?? []);
  return { attack_vector: unique(tagged.filter((vector) => vector !== 'Unknown')) };
}

export const finishedIntelligence: Collection = {
  ...reports('finished_intel', reportFields, {
    raw_intel: embedded(linksTo('raw_intel', 'concerns')),
  }),
  trackerId: 1,
};

export const rawIntelligence: Collection = {
  ...reports('raw_intel', rawReportFields, {
    finished_intel: embedded(linkedFrom('finished_intel', 'concerns')),
  }),
  trackerId: 4,
  nameMaps: ['sources', 'locations', 'industries'],
  complete: (fields) => ({ ...completeReport(fields), ...completeAttackVector(fields) }),
};
