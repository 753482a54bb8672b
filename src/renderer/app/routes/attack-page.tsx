import { lazy, type ReactElement } from 'react';
import { TechniquesPage } from '#renderer/features/catalogues/techniques.tsx';

const AttackOverview = lazy(async () => ({
  default: (await import('#renderer/features/attack/attack-overview.tsx')).AttackOverview,
}));

export function AttackPage(): ReactElement {
  return <TechniquesPage overview={<AttackOverview />} />;
}
