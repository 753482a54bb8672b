import { rawReportFields, reportFields } from '#shared/api/reports.ts';
import { unique } from '#shared/words.ts';
import { embedded, linkedFrom, linksTo, type Collection, type ReportName } from './collection.ts';
import { categorise } from './report-category.ts';
import { SUBJECTS } from './tickets.ts';

const derivedFrom = reportFields.pick({
  name: true,
  description: true,
  category: true,
  tags: true,
  indicators: true,
});

function reports(
  name: ReportName,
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
    complete: (fields) => {
      const report = derivedFrom.parse(fields);
      const iocs = unique(report.indicators.map(({ value }) => value)).join('\n');
      return { iocs, ...categorise(report) };
    },
  };
}

export const finishedIntelligence = reports('finished_intel', reportFields, {
  raw_intel: embedded(linksTo('raw_intel', 'concerns')),
});

export const rawIntelligence = reports('raw_intel', rawReportFields, {
  finished_intel: embedded(linkedFrom('finished_intel', 'concerns')),
});
