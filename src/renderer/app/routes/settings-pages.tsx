import type { ReactElement } from 'react';
import { BackupSettings } from '#renderer/features/backup/backup-settings.tsx';
import { OfflineStorage } from '#renderer/features/offline/storage-settings.tsx';
import { EncryptionState } from '#renderer/features/settings/encryption-state.tsx';
import { RetentionSettings } from '#renderer/features/settings/retention-settings.tsx';

export { AboutSettings } from '#renderer/features/about/about-settings.tsx';
export { AuditPage } from '#renderer/features/administration/audit-page.tsx';
export { ClientsPage } from '#renderer/features/administration/clients/clients-page.tsx';
export { PortalPage } from '#renderer/features/administration/portal-page.tsx';
export { UsersPage } from '#renderer/features/administration/users/users-page.tsx';
export { SuppressionsPage } from '#renderer/features/alerts/triage/suppressions-page.tsx';
export { CreditSettings } from '#renderer/features/settings/credit-settings.tsx';
export { DesktopSettings } from '#renderer/features/settings/desktop-settings.tsx';
export { NotificationSettings } from '#renderer/features/settings/notification-settings.tsx';
export { ProfileSettings } from '#renderer/features/settings/profile-settings.tsx';
export { SecuritySettings } from '#renderer/features/settings/security-settings.tsx';
export { SourcesPage } from '#renderer/features/sources/sources-page.tsx';
export { WatchRulesPage } from '#renderer/features/watch-rules/watch-rules-page.tsx';
export { WorkspaceSettings } from '#renderer/features/workspaces/workspace-settings.tsx';

export function Storage(): ReactElement {
  return (
    <>
      <EncryptionState />
      <BackupSettings />
      <OfflineStorage />
      <RetentionSettings />
    </>
  );
}
