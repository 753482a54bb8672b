import { ApiError } from '#shared/api-error.ts';
import { strictestTlp, TLP_LEVELS } from '#shared/api/basics.ts';
import type { Fields } from '../store/records.ts';
import { indicatorsOf } from './record-indicators.ts';

/** One value a line, under a comment for each marking. The strictest come first. */
export function writePlainIndicators(records: Fields[]): string {
  // Without its type, a mutex or a command line would only mislead a block list.
  const typed = records
    .flatMap(indicatorsOf)
    .filter(({ type, source_type: kind }) => type !== 'other' || kind === 'cidr');
  if (typed.length === 0) throw new ApiError('BadRequest', 'There are no indicators to export.');

  const byValue = Map.groupBy(typed, ({ value }) => value.replace(/[\r\n]+/g, ' '));
  const byTlp = Map.groupBy(byValue, ([, repeats]) => strictestTlp(repeats.map(({ tlp }) => tlp)));
  const sections = TLP_LEVELS.toReversed().flatMap((tlp) => {
    const values = byTlp.get(tlp)?.map(([value]) => value);
    return values ? [`# TLP:${tlp}\n${values.join('\n')}\n`] : [];
  });
  return sections.join('\n');
}
