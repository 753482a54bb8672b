// The Admiralty system, which grades a source by letter and a piece of information by number.

export const SOURCE_GRADES = [
  'A - Completely reliable',
  'B - Usually reliable',
  'C - Fairly reliable',
  'D - Not usually reliable',
  'E - Unreliable',
  'F - Reliability cannot be judged',
];

export const INFORMATION_GRADES = [
  '1 - Confirmed by other sources',
  '2 - Probably true',
  '3 - Possibly true',
  '4 - Doubtful',
  '5 - Improbable',
  '6 - Truth cannot be judged',
];

interface Reliability {
  grade: string;
  meaning: string;
}

/** Reads "B - Usually reliable". A bare grade takes the scale's own words. */
export function readReliability(text: string): Reliability | undefined {
  const [, typed, meaning] = /^([A-F1-6])\s*(?:[-–—]\s*(.*))?$/is.exec(text.trim()) ?? [];
  if (!typed) return undefined;
  const grade = typed.toUpperCase();
  if (meaning) return { grade, meaning };
  const standard = [...SOURCE_GRADES, ...INFORMATION_GRADES].find((each) => each.startsWith(grade));
  return standard ? readReliability(standard) : undefined;
}
