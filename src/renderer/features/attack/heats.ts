import { listHref } from '#renderer/entities/list-links.ts';
import { HEAT_RECORDS, type Heat, type MatrixTechnique } from '#shared/api/attack-matrix.ts';
import { allOf } from '#shared/filter/write-filter.ts';

interface HeatView {
  label: string;
  /** Says what would give the matrix some heat. */
  whenCold: string;
}

export const HEAT_VIEWS: Record<Heat, HeatView> = {
  reporting: {
    label: 'Reporting',
    whenCold: 'No report cites these techniques yet. Import STIX bundles or MISP events.',
  },
  relevant_actors: {
    label: 'Actors relevant to me',
    whenCold: "No actor with known techniques matches your organisation's profile.",
  },
  actors: {
    label: 'All actors',
    whenCold: 'No actor is known to use these techniques.',
  },
};

/** The route that lists the records behind a technique's count. */
export function countedHref(heat: Heat, technique: MatrixTechnique): string {
  const linked = `attcks.id:(${technique.counted_ids.join(' OR ')})`;
  return listHref(technique.most_in, allOf(linked, HEAT_RECORDS[heat].filter));
}
