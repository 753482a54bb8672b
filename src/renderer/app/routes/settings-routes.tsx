import { lazy, type ReactElement } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { AboutSettings } from '#renderer/features/about/about-settings.tsx';
import { AuditPage } from '#renderer/features/administration/audit-page.tsx';
import { ClientsPage } from '#renderer/features/administration/clients/clients-page.tsx';
import { PortalPage } from '#renderer/features/administration/portal-page.tsx';
import { UsersPage } from '#renderer/features/administration/users/users-page.tsx';
import { SuppressionsPage } from '#renderer/features/alerts/triage/suppressions-page.tsx';
import { BackupSettings } from '#renderer/features/backup/backup-settings.tsx';
import { OfflineStorage } from '#renderer/features/offline/storage-settings.tsx';
import { CreditSettings } from '#renderer/features/settings/credit-settings.tsx';
import { DesktopSettings } from '#renderer/features/settings/desktop-settings.tsx';
import { EncryptionState } from '#renderer/features/settings/encryption-state.tsx';
import { NotificationSettings } from '#renderer/features/settings/notification-settings.tsx';
import { ProfileSettings } from '#renderer/features/settings/profile-settings.tsx';
import { RetentionSettings } from '#renderer/features/settings/retention-settings.tsx';
import { SecuritySettings } from '#renderer/features/settings/security-settings.tsx';
import { FirstSection, OpenSection } from '#renderer/features/settings/settings-page.tsx';
import { SettingsPage } from '#renderer/features/settings/settings-page.tsx';
import type { SettingsGroup } from '#renderer/features/settings/settings-section.ts';
import { SourcesPage } from '#renderer/features/sources/sources-page.tsx';
import { WatchRulesPage } from '#renderer/features/watch-rules/watch-rules-page.tsx';
import { WorkspaceSettings } from '#renderer/features/workspaces/workspace-settings.tsx';
import type { Account } from '#shared/api/account.ts';
import { isStaff } from '#shared/permissions.ts';

const Organisation = lazy(async () => ({
  default: (await import('../organisation-pages.tsx')).OrganisationSettings,
}));

const Brands = lazy(async () => ({
  default: (await import('#renderer/features/organisation/brands/brands-page.tsx')).BrandsPage,
}));

function Storage(): ReactElement {
  return (
    <>
      <EncryptionState />
      <BackupSettings />
      <OfflineStorage />
      <RetentionSettings />
    </>
  );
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
      { path: 'profile', title: 'Profile', icon: 'user', Page: ProfileSettings },
      { path: 'security', title: 'Password and 2FA', icon: 'key', Page: SecuritySettings },
    ],
  },
  {
    title: 'Workspace',
    sections: [
      { path: 'organisation', title: 'Organisation', icon: 'office', Page: Organisation },
      { path: 'sources', title: 'Sources', icon: 'feed', Page: SourcesPage },
      { path: 'brands', title: 'Brands', icon: 'shield', Page: Brands },
      {
        path: 'watch-rules',
        title: 'Watch rules',
        icon: 'eye-open',
        Page: WatchRulesPage,
        when: ({ roles }) => isStaff(roles),
      },
      { path: 'suppressions', title: 'Suppressions', icon: 'eye-off', Page: SuppressionsPage },
      {
        path: 'credits',
        title: 'Credits',
        icon: 'bank-account',
        Page: CreditSettings,
        when: hasCredits,
      },
      {
        path: 'notifications',
        title: 'Notifications',
        icon: 'notifications',
        Page: NotificationSettings,
      },
    ],
  },
  {
    title: 'This computer',
    sections: [
      { path: 'desktop', title: 'Display', icon: 'desktop', Page: DesktopSettings },
      { path: 'workspaces', title: 'Workspaces', icon: 'layers', Page: WorkspaceSettings },
      { path: 'storage', title: 'Storage', icon: 'database', Page: Storage },
      { path: 'about', title: 'About and updates', icon: 'info-sign', Page: AboutSettings },
    ],
  },
  {
    title: 'Administration',
    when: ({ portal, roles }) => portal.is_team && roles.includes('ROLE_ADMIN'),
    sections: [
      { path: 'admin/users', title: 'Users', icon: 'people', Page: UsersPage },
      { path: 'admin/clients', title: 'Clients', icon: 'briefcase', Page: ClientsPage },
      { path: 'admin/portal', title: 'Portal', icon: 'globe-network', Page: PortalPage },
      { path: 'admin/audit', title: 'Audit log', icon: 'history', Page: AuditPage },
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
