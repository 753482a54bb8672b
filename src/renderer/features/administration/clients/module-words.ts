import type { Module } from '#shared/permissions.ts';

export const MODULE_WORDS: Record<Module, { name: string; opens: string }> = {
  SERVICE_PREMIUM: { name: 'Premium', opens: 'Signals, intelligence and all catalogues' },
  SERVICE_BASE: { name: 'Base', opens: 'Alerts and requests work without it too' },
  MODULE_VULN: { name: 'Vulnerabilities', opens: 'The vulnerability catalogue' },
  MODULE_ADVTHREATINT: {
    name: 'Advanced threat intelligence',
    opens: 'Intelligence and all catalogues',
  },
  MODULE_IDENTITY: { name: 'Identity', opens: 'Exposed credentials' },
  MODULE_ALERTS_MGMT: {
    name: 'Alerts management',
    opens: 'Portal-wide suppressions, for analysts',
  },
  MODULE_CUSTOMREPORT: { name: 'Custom reports', opens: 'No page needs it' },
  MODULE_EASM: { name: 'Attack surface', opens: 'Internet-facing assets' },
  MODULE_ANALYTICS: { name: 'Analytics', opens: 'The analytics dashboard' },
  MODULE_SUPPLYCHAIN: { name: 'Supply chain', opens: 'Suppliers and their incidents' },
  MODULE_NOTIFICATIONS: { name: 'Notifications', opens: 'Desktop notices of new alerts' },
  MODULE_AI_AGENT: { name: 'AI agent', opens: 'No page needs it' },
};
