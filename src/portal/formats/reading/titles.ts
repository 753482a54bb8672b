const LONGEST_FALLBACK = 100;

/** A title for a record that has none: the start of its text. */
export function titleFrom(text: string | undefined): string | undefined {
  const line = text?.trim().split('\n', 1)[0]?.trim();
  if (!line || line.length <= LONGEST_FALLBACK) return line || undefined;
  return `${line.slice(0, LONGEST_FALLBACK).replace(/\s+\S*$|\p{Cs}$/u, '')}…`;
}
