import { ApiError } from '#shared/api-error.ts';
import { domainName, HEAT_NOUNS, MITRE_DOMAINS, techniquesIn } from '#shared/api/attack-matrix.ts';
import type { Matrix } from '#shared/api/attack-matrix.ts';
import { countOf } from '#shared/words.ts';

const TECHNIQUE_ID = /^T\d{4}(?:\.\d{3})?$/;

/** A matrix's heat in the ATT&CK Navigator's layer format, version 4.5. */
export function navigatorLayer(matrix: Matrix): object {
  const { domain, heat } = matrix;
  if (!domain) throw new ApiError('NotFound', 'There is no matrix yet. Import ATT&CK first.');
  if (!MITRE_DOMAINS.includes(domain)) {
    const message = `The ATT&CK Navigator has no domain called "${domain}".`;
    throw new ApiError('ValidationError', message);
  }
  const noun = HEAT_NOUNS[heat];
  const scored = techniquesIn(matrix).filter(
    ({ count, external_id: id }) => count > 0 && TECHNIQUE_ID.test(id ?? ''),
  );
  return {
    name: `${domainName(domain)}: ${noun[1]}`,
    description: `From Watchfloor. A score counts the ${noun[1]} linked to a technique or to its sub-techniques.`,
    domain,
    // With no `attack` version the Navigator uses its newest. ATT&CK's bundles need not state one.
    versions: { layer: '4.5', navigator: '4.9.0' },
    sorting: 0,
    layout: { layout: 'side', showID: true, showName: true },
    // With no `tactic`, a score applies in every column, and outlives a tactic's renaming.
    techniques: scored.map(({ external_id: techniqueID, count }) => ({
      techniqueID,
      score: count,
      comment: countOf(count, ...noun),
    })),
    gradient: {
      colors: ['#e3eefd', '#4c90f0'],
      minValue: 0,
      maxValue: Math.max(1, ...scored.map(({ count }) => count)),
    },
  };
}
