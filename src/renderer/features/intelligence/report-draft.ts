import { labelOf } from '#renderer/entities/entity-kinds.ts';
import type { Pill } from '#renderer/entities/entity-pills.tsx';
import type { Reference, Tlp } from '#shared/api/basics.ts';
import type { IndicatorType } from '#shared/api/indicators.ts';
import type { ReportChange } from '#shared/api/report-writes.ts';
import type { Report } from '#shared/api/reports.ts';
import { defangIndicator } from '#shared/defang.ts';

/** A report as the form holds it. */
export interface Draft {
  name: string;
  description: string;
  analysts_note: string;
  /** Null leaves it to the rules. */
  category: string | null;
  tlp: Tlp | null;
  iocs: string;
  ioc_types: Record<string, IndicatorType>;
  related: Pill[];
}

export function draftOf(report: Report | undefined, related: Reference[]): Draft {
  return {
    name: report?.name ?? '',
    description: report?.description ?? '',
    analysts_note: report?.analysts_note ?? '',
    category: report?.category_reason === null ? report.category : null,
    // A new report starts restricted, so that nothing is shared by oversight.
    tlp: report ? report.tlp : 'AMBER',
    iocs: report?.indicators.map(({ value }) => defangIndicator(value)).join('\n') ?? '',
    ioc_types: {},
    related: related.map((entry) => ({ ...entry, name: labelOf(entry) })),
  };
}

export function requestFor({ related, ...fields }: Draft): ReportChange {
  return { ...fields, related: related.map(({ id }) => id) };
}

/** Only what was changed, so that a source's or a colleague's update to the rest still shows. */
export function changesBetween(first: Draft, last: Draft): ReportChange {
  const before = new Map(Object.entries(requestFor(first)));
  const changed = Object.entries(requestFor(last)).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(before.get(name)),
  );
  return Object.fromEntries(changed);
}
