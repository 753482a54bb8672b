import { textOf } from '#shared/properties.ts';
import { publisherNamed } from './exchange/sources.ts';
import type { Source } from './format.ts';

export const MISP_GALAXY: Source = {
  key: 'misp-galaxy',
  precedence: 50,
  entry: {
    name: 'MISP Galaxy',
    type: 'Knowledge base',
    url: 'https://www.misp-galaxy.org',
    description: "The MISP community's lists of threat actors, malware, sectors and countries.",
  },
};

/** What the project writes as the `source` of its own clusters. */
const PROJECT_CREDIT = /^(?:misp(?:[ -](?:project|galaxy))?|various|open sources?)$/i;
/** The project's sector and region clusters credit CERT-EU and the UN, whose lists they copy. */
const PROJECT_CLUSTERS = new Set([
  '1401c704-7dfb-41f6-a6d3-e751b270843b',
  'eea087b6-e02f-11e9-89c1-cf406e0267ec',
]);

/** Anyone can publish a cluster, and its `source` says who did. */
export function sourceOfCluster(cluster: unknown): Source {
  const credit = textOf(cluster, 'source')?.trim();
  if (!credit || PROJECT_CREDIT.test(credit)) return MISP_GALAXY;
  return PROJECT_CLUSTERS.has(textOf(cluster, 'uuid') ?? '') ? MISP_GALAXY : publisherNamed(credit);
}
