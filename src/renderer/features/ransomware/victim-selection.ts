import type { ListSource } from '#renderer/api/lists.ts';
import { useNarrowing } from '#renderer/entities/graphics/narrowing.ts';
import { usePeriod } from '#renderer/entities/graphics/period.ts';
import type { RecordSet } from '#renderer/entities/graphics/record-sets.ts';
import type { Question } from '#renderer/entities/graphics/use-summaries.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { signalSchema, type Signal } from '#shared/api/signals.ts';
import { allOf, asYouType } from '#shared/filter/write-filter.ts';

export const VICTIMS: ListSource<Signal> = { path: 'ransomware/victims', schema: signalSchema };

/** The victims that the URL selects: in its period, and in all time. */
export function useVictimSelection(): { inPeriod: Question; ever: Question } {
  const [text] = useUrlState('q');
  const [relevant] = useUrlState('relevant');
  const { terms, routeFor } = useNarrowing();
  const period = usePeriod();
  const records: RecordSet = {
    noun: ['victim', 'victims'],
    listings: [{ path: VICTIMS.path, collection: 'signals' }],
    date: 'timestamp',
    routeWith: (more) => routeFor([...terms, ...more], { view: 'victims' }),
  };
  const filter = allOf(asYouType(text), relevant && 'relevant:true', ...terms);
  return {
    inPeriod: { records, filter: allOf(filter, period.filterOn(records.date)) },
    ever: { records, filter },
  };
}
