import { Button } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { showError } from '#renderer/ui/toasts.ts';

/** An analyst's way to a record on their own platform, if the portal has been told of one. */
export function AnalystLink({ record }: { record: { collection: string; id: number } }): ReactNode {
  const { roles, portal } = useAccount();
  if (!roles.includes('ROLE_ANALYST') || !portal.analyst_platform_url) return null;
  const url = new URL(portal.analyst_platform_url);
  url.pathname = [url.pathname.replace(/\/$/, ''), record.collection, record.id].join('/');
  return (
    <Button
      variant="minimal"
      icon="briefcase"
      aria-label="Open in the analyst platform"
      title="Open in the analyst platform"
      onClick={() => void askDesktop('desktop:open-link', url.href).catch(showError)}
    />
  );
}
