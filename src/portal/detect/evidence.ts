import type { Evidence } from '#shared/api/tickets.ts';

type Line = [label: string, value: string | null | undefined, kind?: Evidence['kind']];

/** Leaves out the lines that the source did not fill. */
export function evidenceOf(lines: Line[]): Evidence[] {
  return lines.flatMap(([label, value, kind = 'text']) => (value ? [{ label, value, kind }] : []));
}

export function namesOf(entries: { name: string }[]): string {
  return entries.map(({ name }) => name).join(', ');
}
