import type { ReactElement } from 'react';
import type { EntityAddress } from '#renderer/api/catalogue.ts';
import { keepingOnly } from './chart-plans.ts';
import { ENTITY_PLANS } from './entity-plans.ts';
import { GraphicsBoard } from './graphics-board.tsx';
import { isCharted, type ChartedCatalogue } from './record-sets.ts';

const ALL_FAILED: Record<ChartedCatalogue, string> = {
  attcks: 'Failed to fetch attcks entity',
  sources: 'Failed to fetch sources entity',
  vulnerabilities: 'Failed to fetch sources entity',
  malware_kits: 'All promises failed',
  threat_actors: 'All promises failed',
};

/** What reports, signals and the other catalogues say about one entry of the five catalogues. */
export function EntityGraphics({ entity }: { entity: EntityAddress }): ReactElement | null {
  const { collection, id } = entity;
  if (!isCharted(collection)) return null;
  const groups = ENTITY_PLANS[collection](`${collection}.id:${id}`);
  return (
    <GraphicsBoard
      groups={keepingOnly(groups, collection, (other) => other !== id)}
      failureMessage={ALL_FAILED[collection]}
      emptyMessage="Charts appear once reports, signals or other entries are linked to this one."
    />
  );
}
