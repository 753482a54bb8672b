import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { catalogueOf } from '#renderer/api/catalogue.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { ReliabilityBadge } from '#renderer/ui/grade-badges.tsx';
import type { Report } from '#shared/api/reports.ts';

// Made once: a list is cached by its schema, so a new one at each render would refetch for ever.
const SOURCES = catalogueOf('sources');

/** The source's date-time group: when it published the report, or else when it began it. */
export function sourceTimeOf(report: Report): string | null {
  return report.published_at ?? report.created_at;
}

/** A report names its source without the grade, so this asks once for each source. */
export function SourceReliability({ id }: { id: number }): ReactElement {
  const { data } = useQuery(listQuery(SOURCES, { resource_id: String(id) }));
  return <ReliabilityBadge reliability={data?.data[0]?.reliability} />;
}
