/** What the administrators of this computer have decided for everyone who uses it. */
export interface Policy {
  team_portal?: { address: string; name?: string };
  updates: boolean;
  update_feed?: string;
  collectors: boolean;
  /** Null if there is none. */
  file: string | null;
  /** Why the file cannot be used. Then all that it could turn off is off. */
  problem: string | null;
}

/** Why this computer does not collect, or does not update itself. Undefined if it may. */
export function refusalOf(policy: Policy, what: 'collectors' | 'updates'): string | undefined {
  if (policy[what]) return undefined;
  const subject = what === 'updates' ? 'Updates' : 'Sources';
  return policy.problem ?? `${subject} are off on this computer. This is set by your organisation.`;
}
