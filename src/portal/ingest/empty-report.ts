import type { FileReport } from '#shared/api/tasks.ts';

export function emptyReport(file: string): FileReport {
  const counts = { added: 0, updated: 0, unchanged: 0, skipped: 0 };
  return { file, format: null, ...counts, problems: [], notes: [], error: null };
}
