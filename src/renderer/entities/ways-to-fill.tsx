import type { ReactElement } from 'react';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import { PublicIntelligenceButton } from './public-intelligence.tsx';

/** The buttons of an empty page that either the public sources or the analyst's files would fill. */
export function WaysToFill(): ReactElement {
  return (
    <Row>
      <PublicIntelligenceButton />
      <ImportButton />
    </Row>
  );
}
