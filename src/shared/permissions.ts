export const ROLES = [
  'ROLE_ANALYST',
  'ROLE_ADMIN',
  'ROLE_CLIENT_ANALYST',
  'ROLE_CLIENT_USER',
  'ROLE_CLIENT_SERVICE',
] as const;
export type Role = (typeof ROLES)[number];

export const MODULES = [
  'SERVICE_PREMIUM',
  'SERVICE_BASE',
  'MODULE_VULN',
  'MODULE_ADVTHREATINT',
  'MODULE_IDENTITY',
  'MODULE_ALERTS_MGMT',
  'MODULE_CUSTOMREPORT',
  'MODULE_EASM',
  'MODULE_ANALYTICS',
  'MODULE_SUPPLYCHAIN',
  'MODULE_NOTIFICATIONS',
  'MODULE_AI_AGENT',
] as const;
export type Module = (typeof MODULES)[number];

/** Any one of the listed modules grants the permission. */
const GRANTING_MODULES = {
  intelligence: ['SERVICE_PREMIUM', 'MODULE_ADVTHREATINT'],
  catalogues: ['SERVICE_PREMIUM', 'MODULE_ADVTHREATINT'],
  vulnerabilities: ['SERVICE_PREMIUM', 'MODULE_ADVTHREATINT', 'MODULE_VULN'],
  signals: ['SERVICE_PREMIUM'],
} satisfies Record<string, Module[]>;

export type Permission = keyof typeof GRANTING_MODULES | 'everyone';

export function hasPermission(modules: readonly Module[], permission: Permission): boolean {
  if (permission === 'everyone') return true;
  return GRANTING_MODULES[permission].some((module) => modules.includes(module));
}
