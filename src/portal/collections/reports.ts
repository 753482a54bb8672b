import { rawReportFields, reportFields } from '#shared/api/reports.ts';
import { unique } from '#shared/words.ts';
import { embedded, linkedFrom, type Collection, type ReportName } from './collection.ts';
import { SUBJECTS } from './tickets.ts';

const derivedFrom = reportFields.pick({ indicators: true });

function reports(name: ReportName, schema: Collection['schema']): Collection {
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
    relations: { ...Object.fromEntries(subjects), incidents: linkedFrom('incidents') },
    complete: (fields) => {
      const { indicators } = derivedFrom.parse(fields);
      return { iocs: unique(indicators.map(({ value }) => value)).join('\n') };
    },
  };
}

export const finishedIntelligence = reports('finished_intel', reportFields);
export const rawIntelligence = reports('raw_intel', rawReportFields);
