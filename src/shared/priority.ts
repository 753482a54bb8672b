/** Least severe first. */
export const PRIORITIES = ['low', 'medium', 'high', 'critical'] as const;
export type Priority = (typeof PRIORITIES)[number];

export function higherPriority(first: Priority, second: Priority): Priority {
  return PRIORITIES.indexOf(first) >= PRIORITIES.indexOf(second) ? first : second;
}

interface Severity {
  cvss3?: number | null;
  known_exploited?: boolean;
  ransomware_use?: boolean;
}

/** CVSS sets the priority, and exploitation in the wild can only raise it. */
export function vulnerabilityPriority(severity: Severity): Priority | null {
  const scored = severity.cvss3 ? priorityOfScore(severity.cvss3) : null;
  if (!severity.known_exploited) return scored;
  return higherPriority(scored ?? 'low', severity.ransomware_use ? 'critical' : 'high');
}

function priorityOfScore(score: number): Priority {
  if (score >= 9) return 'critical';
  if (score >= 7) return 'high';
  return score >= 4 ? 'medium' : 'low';
}
