/** The two collections that hold reports. */
export const REPORT_KINDS = ['finished_intel', 'raw_intel'] as const;
export type ReportKind = (typeof REPORT_KINDS)[number];

export function isReportKind(collection: string): collection is ReportKind {
  return REPORT_KINDS.some((kind) => kind === collection);
}
