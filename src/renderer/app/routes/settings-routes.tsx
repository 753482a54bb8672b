import { lazy, type ComponentType } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { FirstSection, OpenSection } from '#renderer/features/settings/settings-page.tsx';
import { SettingsPage } from '#renderer/features/settings/settings-page.tsx';
import type { SettingsGroup } from '#renderer/features/settings/settings-section.ts';
import type { Account } from '#shared/api/account.ts';
import { isStaff } from '#shared/permissions.ts';
import type * as Pages from './settings-pages.tsx';

const Organisation = lazy(async () => ({
  default: (await import('../organisation-pages.tsx')).OrganisationSettings,
}));

const Brands = lazy(async () => ({
  default: (await import('#renderer/features/organisation/brands/brands-page.tsx')).BrandsPage,
}));

/** The pages are loaded together, when Settings is first opened. */
function pageOf(name: keyof typeof Pages): ComponentType {
  return lazy(async () => ({ default: (await import('./settings-pages.tsx'))[name] }));
}

function hasCredits({ portal, quoins }: Account): boolean {
  return portal.is_team || quoins.metered;
}

/** A section listed here gets its route, its link in the side list and its place in the palette. */
export const SETTINGS: SettingsGroup[] = [
  {
    title: 'Account',
    when: ({ portal }) => portal.is_team,
    sections: [
      { path: 'profile', title: 'Profile', icon: 'user', Page: pageOf('ProfileSettings') },
      {
        path: 'security',
        title: 'Password and 2FA',
        icon: 'key',
        Page: pageOf('SecuritySettings'),
      },
    ],
  },
  {
    title: 'Workspace',
    sections: [
      { path: 'organisation', title: 'Organisation', icon: 'office', Page: Organisation },
      { path: 'sources', title: 'Sources', icon: 'feed', Page: pageOf('SourcesPage') },
      { path: 'brands', title: 'Brands', icon: 'shield', Page: Brands },
      {
        path: 'watch-rules',
        title: 'Watch rules',
        icon: 'eye-open',
        Page: pageOf('WatchRulesPage'),
        when: ({ roles }) => isStaff(roles),
      },
      {
        path: 'suppressions',
        title: 'Suppressions',
        icon: 'eye-off',
        Page: pageOf('SuppressionsPage'),
      },
      {
        path: 'credits',
        title: 'Credits',
        icon: 'bank-account',
        Page: pageOf('CreditSettings'),
        when: hasCredits,
      },
      {
        path: 'notifications',
        title: 'Notifications',
        icon: 'notifications',
        Page: pageOf('NotificationSettings'),
      },
    ],
  },
  {
    title: 'This computer',
    sections: [
      { path: 'desktop', title: 'Display', icon: 'desktop', Page: pageOf('DesktopSettings') },
      {
        path: 'workspaces',
        title: 'Workspaces',
        icon: 'layers',
        Page: pageOf('WorkspaceSettings'),
      },
      { path: 'storage', title: 'Storage', icon: 'database', Page: pageOf('Storage') },
      {
        path: 'about',
        title: 'About and updates',
        icon: 'info-sign',
        Page: pageOf('AboutSettings'),
      },
    ],
  },
  {
    title: 'Administration',
    when: ({ portal, roles }) => portal.is_team && roles.includes('ROLE_ADMIN'),
    sections: [
      { path: 'admin/users', title: 'Users', icon: 'people', Page: pageOf('UsersPage') },
      { path: 'admin/clients', title: 'Clients', icon: 'briefcase', Page: pageOf('ClientsPage') },
      { path: 'admin/portal', title: 'Portal', icon: 'globe-network', Page: pageOf('PortalPage') },
      { path: 'admin/audit', title: 'Audit log', icon: 'history', Page: pageOf('AuditPage') },
    ],
  },
];

export const SETTINGS_ROUTES: RouteObject[] = [
  {
    path: 'settings',
    element: <SettingsPage groups={SETTINGS} />,
    children: [
      { index: true, element: <FirstSection groups={SETTINGS} /> },
      { path: 'admin', element: <Navigate replace to="users" /> },
      ...SETTINGS.flatMap(({ sections }) => sections).map((section) => ({
        path: section.path,
        element: <OpenSection groups={SETTINGS} section={section} />,
      })),
    ],
  },
];
