import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { summaryQuery } from '#renderer/api/lists.ts';
import { SourceWarning } from '#renderer/entities/source-health.tsx';
import { OrganisationButton } from '#renderer/entities/organisation-button.tsx';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { countOf } from '#shared/words.ts';

/** Shown when there has never been an alert. It says why, and has the button that mends it. */
export function EmptyQueue(): ReactElement {
  const older = useQuery(summaryQuery('findings')).data?.total ?? 0;
  const description =
    older > 0
      ? `${countOf(older, 'match is', 'matches are')} older than your look-back period. Look further back to raise them.`
      : 'An alert is raised when imported intelligence names your organisation, or an exploited vulnerability is in one of your technologies.';
  return (
    <NonIdealState
      icon="inbox"
      title="No alerts yet"
      description={description}
      action={
        <Row>
          <OrganisationButton />
          <ImportButton />
        </Row>
      }
    >
      <SourceWarning />
    </NonIdealState>
  );
}
