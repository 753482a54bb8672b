import type { Role } from '#shared/permissions.ts';

export const ROLE_WORDS: Record<Role, { name: string; about: string }> = {
  ROLE_CLIENT_USER: {
    name: 'Client user',
    about: "Works their client's alerts, and sends requests",
  },
  ROLE_CLIENT_ANALYST: {
    name: 'Client analyst',
    about: "Also writes their client's alerts, reports and entries",
  },
  ROLE_ANALYST: { name: 'Analyst', about: "Sees every client's data, and answers their requests" },
  ROLE_ADMIN: { name: 'Administrator', about: "Sees every client's data, and runs the portal" },
  ROLE_CLIENT_SERVICE: {
    name: 'Service user',
    about: 'For a script. It uses API tokens, and cannot log in to the app',
  },
};
