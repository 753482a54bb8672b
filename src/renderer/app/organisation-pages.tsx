// The two pages that show the organisation's form.
import type { ReactElement } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';
import { useAccount } from '#renderer/api/account.ts';
import { FirstRunPage } from '#renderer/features/first-run/first-run-page.tsx';
import { ImportPanel } from '#renderer/features/imports/import-panel.tsx';
import { OrganisationFacts } from '#renderer/features/organisation/organisation-facts.tsx';
import { OrganisationForm } from '#renderer/features/organisation/organisation-form.tsx';
import { TeamButton } from '#renderer/features/workspaces/team-button.tsx';
import { showSuccess } from '#renderer/ui/toasts.ts';

export function FirstRun(): ReactElement {
  const navigate = useNavigate();
  const openQueue = (): void => void navigate('/incidentmanagement');
  // The welcome is about this computer's own data. A team's portal is filled by its administrator.
  if (useAccount().portal.is_team) return <Navigate replace to="/incidentmanagement" />;
  return (
    <FirstRunPage
      importPanel={<ImportPanel />}
      teamButton={<TeamButton />}
      organisationForm={
        <OrganisationForm saveLabel="Save and open the queue" onSaved={openQueue} />
      }
    />
  );
}

export function OrganisationSettings(): ReactElement {
  if (!useIsWriter()) return <OrganisationFacts />;
  return <OrganisationForm saveLabel="Save" onSaved={() => showSuccess('Organisation saved')} />;
}
