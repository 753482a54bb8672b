// Reads an entry's versions as what each source says.
import { z } from 'zod';
import { asLabel, formatDay } from '#renderer/ui/formats.ts';
import { textList, time } from '#shared/api/basics.ts';
import type { SourceVersion } from '#shared/api/record.ts';
import { cvssScoreSchema } from '#shared/cvss.ts';
import { foldText, unique } from '#shared/words.ts';
import { ENTRY_FIELDS } from '../editing/entry-fields.ts';

const namesSchema = z.object({ name: z.string().nullish(), aliases: textList });

const LABELS = new Map([
  ...Object.values(ENTRY_FIELDS).flatMap((fields) =>
    fields.map(({ name, label }) => [name, label] as const),
  ),
  ...Object.entries({
    name: 'Name',
    type: 'Type',
    external_id: 'ID',
    fallback_description: 'Description',
    cwes: 'CWEs',
    scores: 'CVSS scores',
    mitre_kill_chain: 'MITRE tactic',
    kev_added_at: 'Added to KEV',
    kev_due_at: 'CISA due date',
  }),
]);

/** The portal's own book-keeping, and what is too long to compare here. */
const LEFT_OUT = new Set(['created_at', 'updated_at', 'references', 'affected']);

export function namesIn({ fields }: SourceVersion): string[] {
  const { name, aliases } = namesSchema.parse(fields);
  return name ? [name, ...aliases] : aliases;
}

/** Each name in the versions, with the keys of the sources that assert it. */
export function assertedNames(versions: SourceVersion[]): { name: string; sources: string[] }[] {
  const claims = versions.flatMap((version) =>
    namesIn(version).map((name) => ({ name, source: version.source })),
  );
  return [...Map.groupBy(claims, ({ name }) => foldText(name))].map(([folded, same]) => ({
    name: same[0]?.name ?? folded,
    sources: unique(same.map(({ source }) => source)),
  }));
}

export function statementsIn({ fields }: SourceVersion): { label: string; text: string }[] {
  return Object.entries(fields)
    .filter(([name]) => !LEFT_OUT.has(name))
    .map(([name, value]) => ({ label: LABELS.get(name) ?? asLabel(name), text: textOf(value) }))
    .filter(({ text }) => text !== '');
}

function textOf(value: unknown): string {
  if (Array.isArray(value)) return listText(value);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number') return String(value);
  if (typeof value === 'string') return time.safeParse(value).success ? formatDay(value) : value;
  const { data: cvss } = cvssScoreSchema.safeParse(value);
  return cvss ? `${cvss.score.toFixed(1)} (v${cvss.version}, ${cvss.scorer})` : '';
}

function listText(items: unknown[]): string {
  return items.map(textOf).filter(Boolean).join(', ');
}
