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
  ransomware: ['SERVICE_PREMIUM', 'MODULE_ADVTHREATINT'],
  alertsManagement: ['MODULE_ALERTS_MGMT'],
  easm: ['MODULE_EASM'],
  identity: ['MODULE_IDENTITY'],
  analytics: ['MODULE_ANALYTICS'],
  supplyChain: ['MODULE_SUPPLYCHAIN'],
  aiAgent: ['MODULE_AI_AGENT'],
  notifications: ['MODULE_NOTIFICATIONS'],
  customReports: ['MODULE_CUSTOMREPORT'],
} satisfies Record<string, Module[]>;

export type Permission = keyof typeof GRANTING_MODULES | 'everyone';

export function hasPermission(modules: readonly Module[], permission: Permission): boolean {
  if (permission === 'everyone') return true;
  return GRANTING_MODULES[permission].some((module) => modules.includes(module));
}

/** Analysts and administrators run the portal, and work for all of its clients. */
export const STAFF_ROLES: readonly Role[] = ['ROLE_ADMIN', 'ROLE_ANALYST'];

export function isStaff(roles: readonly Role[]): boolean {
  return roles.some((role) => STAFF_ROLES.includes(role));
}

/** Who writes reports and catalogue entries. */
export const WRITING_ROLES: readonly Role[] = [...STAFF_ROLES, 'ROLE_CLIENT_ANALYST'];

export function isWriter(roles: readonly Role[]): boolean {
  return roles.some((role) => WRITING_ROLES.includes(role));
}

/** Alerts management is the one permission that needs a role as well as a module. */
export function isPermitted(
  { roles, modules }: { roles: readonly Role[]; modules: readonly Module[] },
  permission: Permission,
): boolean {
  if (permission === 'alertsManagement' && !roles.includes('ROLE_ANALYST')) return false;
  return hasPermission(modules, permission);
}
