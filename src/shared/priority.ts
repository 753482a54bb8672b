/** Least severe first. */
export const PRIORITIES = ['low', 'medium', 'high', 'critical'] as const;
export type Priority = (typeof PRIORITIES)[number];

export function higherPriority(first: Priority, second: Priority): Priority {
  return PRIORITIES.indexOf(first) >= PRIORITIES.indexOf(second) ? first : second;
}

export function highestPriority(priorities: (Priority | null | undefined)[]): Priority | undefined {
  return PRIORITIES.findLast((level) => priorities.includes(level));
}

interface Severity {
  cvss?: number | null;
  cvss_version?: string | null;
  known_exploited?: boolean;
  ransomware_use?: boolean;
}

/** The headline CVSS score sets the priority, and exploitation in the wild can only raise it. */
export function vulnerabilityPriority(severity: Severity): Priority | null {
  const scored = severity.cvss ? priorityOfScore(severity.cvss, severity.cvss_version) : null;
  if (!severity.known_exploited) return scored;
  return higherPriority(scored ?? 'low', severity.ransomware_use ? 'critical' : 'high');
}

function priorityOfScore(score: number, version: Severity['cvss_version']): Priority {
  // The scale of version 2 ends at high.
  if (score >= 9 && version !== '2.0') return 'critical';
  if (score >= 7) return 'high';
  return score >= 4 ? 'medium' : 'low';
}
