import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';

/** The way on from a page that is empty for want of something in the organisation's profile. */
export function OrganisationButton(): ReactElement {
  const navigate = useNavigate();
  return (
    <Button
      intent="primary"
      icon="office"
      text={useIsWriter() ? 'Edit your organisation' : 'See your organisation'}
      onClick={() => void navigate('/settings/organisation')}
    />
  );
}
