import { strictestTlp, UNMARKED_TLP, type Tlp } from '#shared/api/basics.ts';
import { indexTokens, phraseOf } from '../tokenizer.ts';
import type { Holder, TextCondition } from './holders.ts';

/** The indicators of one record that are marked more strictly than the record itself. */
export class StricterIndicators {
  readonly #tokensByTlp = new Map<Tlp | null, Set<string>>();

  constructor({ hit, indicators }: Holder) {
    const own = hit.tlp ?? UNMARKED_TLP;
    const stricter = indicators().filter(({ tlp }) => strictestTlp([own, tlp]) !== own);
    for (const [tlp, marked] of Map.groupBy(stricter, (indicator) => indicator.tlp)) {
      this.#tokensByTlp.set(tlp, new Set(indexTokens(marked.map(({ value }) => value))));
    }
  }

  /** The strictest marking under which a search's words occur. In doubt it errs to the strict. */
  markingFor(where: TextCondition): Tlp | null {
    if (this.#tokensByTlp.size === 0) return null;
    const sought = tokensOf(where);
    const holding = [...this.#tokensByTlp].filter(([, held]) =>
      sought.every((token) => held.has(token)),
    );
    return strictestTlp(holding.map(([tlp]) => tlp));
  }
}

function tokensOf(where: TextCondition): string[] {
  if (where.kind === 'and') return where.of.flatMap(tokensOf);
  if (where.kind !== 'field' || where.test.kind !== 'text') return [];
  return phraseOf(where.test.text, false).tokens;
}
