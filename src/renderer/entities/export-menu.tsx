import type { ReactElement } from 'react';

/** What to export: some records of a collection by id, or all that a filter matches. */
export type ExportTarget = { path: string } & ({ ids: (number | string)[] } | { filter: string });

export function ExportMenu(_props: { target: ExportTarget }): ReactElement | null {
  return null;
}
