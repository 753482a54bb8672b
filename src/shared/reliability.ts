import { z } from 'zod';

/** The Admiralty scale. Letters grade a source, and numbers a piece of information. */
export const RELIABILITY_GRADES = [
  'A - Completely reliable',
  'B - Usually reliable',
  'C - Fairly reliable',
  'D - Not usually reliable',
  'E - Unreliable',
  'F - Reliability cannot be judged',
  '1 - Confirmed by other sources',
  '2 - Probably true',
  '3 - Possibly true',
  '4 - Doubtful',
  '5 - Improbable',
  '6 - Truth cannot be judged',
] as const;

const WRITTEN_GRADE = /^([A-F1-6])(?:\s*[-–—]\s*(\S.*))?$/i;

/** Splits "B - Usually reliable". A grade by itself gets the scale's own description. */
export function readReliability(text: string): { grade: string; description: string } | undefined {
  const [, written, description] = WRITTEN_GRADE.exec(text.trim()) ?? [];
  if (!written) return undefined;
  const grade = written.toUpperCase();
  const standard = RELIABILITY_GRADES.find((each) => each.startsWith(grade)) ?? '';
  return { grade, description: description ?? standard.slice('A - '.length) };
}

/** A grade as an analyst types it, which yields its one stored spelling. */
export const reliabilitySchema = z.string().transform((text, context) => {
  const reliability = readReliability(text);
  if (reliability) return `${reliability.grade} - ${reliability.description}`;
  context.addIssue('Write A to F or 1 to 6, a dash and a description: "B - Usually reliable"');
  return z.NEVER;
});
