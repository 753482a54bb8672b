import type { Indicator, IndicatorType } from './api/indicators.ts';
import { refang } from './refang.ts';
import { extractIndicators } from './indicators/extract.ts';

export interface TypedIndicator extends Indicator {
  /** Both readings of a value that could be either, such as `payroll.zip`. */
  choices?: IndicatorType[];
}

/**
 * The indicators in a report form's text. A line that is one of the report's `known` values stays
 * as it is, with its comment and marking: a mutex or a file path would not be found a second time.
 */
export function indicatorsTyped(
  text: string,
  known: Indicator[],
  chosenTypes: Record<string, IndicatorType> = {},
): TypedIndicator[] {
  const lines = new Set(plainLinesOf(text));
  const kept = known.filter(({ value }) => plainLinesOf(value).every((line) => lines.has(line)));
  const keptLines = new Set(kept.flatMap(({ value }) => plainLinesOf(value)));
  const knownByValue = new Map(known.map((indicator) => [indicator.value, indicator]));

  const rest = linesOf(text).filter((line) => !keptLines.has(refang(line)));
  const added = extractIndicators(rest.join('\n'))
    .filter(({ value }) => !keptLines.has(value))
    .map(({ type, value, alternative }) => {
      const choices = alternative && [type, alternative];
      const chosen = choices?.find((choice) => choice === chosenTypes[value]) ?? type;
      const fresh = { type: chosen, value, source_type: null, comment: null, tlp: null, choices };
      return knownByValue.get(value) ?? fresh;
    });
  return [...kept, ...added];
}

function plainLinesOf(text: string): string[] {
  return linesOf(text).map((line) => refang(line));
}

function linesOf(text: string): string[] {
  return text.split(/\r\n|\r|\n/).map((line) => line.trim());
}
