import { getDomainWithoutSuffix } from 'tldts';
import { z } from 'zod';
import { propertyOf, textOf } from '#shared/properties.ts';
import { cveDrafts, cvssDataSchema, optionalDateSchema } from './cve-drafts.ts';
import { scoreOf, taggedLinksSchema, translationsSchema, type CveFacts } from './cve-drafts.ts';
import { cveIdSchema } from './cve-id.ts';
import { productsOfCpe } from './cve-products.ts';
import { checkEach, type Format, type Source } from './format.ts';
import { listSchema } from './reading/list-schema.ts';
import { proseSchema } from './reading/text-schemas.ts';

const SOURCE: Source = {
  key: 'nvd',
  precedence: 50,
  entry: {
    name: 'NVD',
    type: 'Vulnerability database',
    url: 'https://nvd.nist.gov',
    description: "NIST's National Vulnerability Database, which scores CVEs and names products.",
  },
};

const VERSIONS = [
  ['cvssMetricV2', '2.0'],
  ['cvssMetricV30', '3.0'],
  ['cvssMetricV31', '3.1'],
  ['cvssMetricV40', '4.0'],
] as const;

const SCORERS = new Map([
  ['nvd@nist.gov', 'NVD'],
  ['134c704f-9b21-4f2e-91b3-4a467353bcc0', 'CISA-ADP'],
]);

const metricsSchema = listSchema(z.object({ source: proseSchema, cvssData: cvssDataSchema }));
const nodeSchema = z.object({
  negate: z.boolean().nullish(),
  cpeMatch: listSchema(z.object({ vulnerable: z.boolean(), criteria: z.string() })),
});

const cveSchema = z.object({
  id: cveIdSchema,
  published: optionalDateSchema,
  lastModified: optionalDateSchema,
  vulnStatus: proseSchema,
  descriptions: translationsSchema,
  metrics: z
    .object({
      cvssMetricV2: metricsSchema,
      cvssMetricV30: metricsSchema,
      cvssMetricV31: metricsSchema,
      cvssMetricV40: metricsSchema,
    })
    .nullish(),
  weaknesses: listSchema(z.object({ description: translationsSchema })),
  configurations: listSchema(z.object({ nodes: listSchema(nodeSchema) })),
  references: taggedLinksSchema,
  cisaVulnerabilityName: proseSchema,
  cisaExploitAdd: optionalDateSchema,
  cisaActionDue: optionalDateSchema,
  cisaRequiredAction: proseSchema,
});
const factsSchema = z.object({ cve: cveSchema }).transform(({ cve }) => factsOf(cve));

export const nvd: Format = {
  name: 'NVD API 2.0',
  read({ json }) {
    const records = propertyOf(json, 'vulnerabilities');
    if (!Array.isArray(records)) return undefined;
    if (textOf(json, 'format') !== 'NVD_CVE' && !records.some(idOf)) return undefined;
    const labelOf = (record: unknown, index: number): string =>
      idOf(record) ?? `record ${index + 1}`;
    return cveDrafts(SOURCE, checkEach(records, factsSchema, labelOf));
  },
};

function idOf(record: unknown): string | undefined {
  return textOf(propertyOf(record, 'cve'), 'id');
}

function factsOf(cve: z.infer<typeof cveSchema>): CveFacts {
  const { cisaExploitAdd: added, cisaActionDue: due, cisaRequiredAction: action } = cve;
  // A match that is not itself vulnerable is only the platform that the product runs on.
  const vulnerable = cve.configurations
    .flatMap(({ nodes }) => nodes.filter(({ negate }) => !negate))
    .flatMap(({ cpeMatch }) => cpeMatch.filter((match) => match.vulnerable));
  return {
    id: cve.id,
    title: cve.cisaVulnerabilityName,
    descriptions: cve.descriptions,
    weaknesses: cve.weaknesses.flatMap(({ description }) =>
      description.flatMap(({ value }) => value ?? []),
    ),
    isRejected: cve.vulnStatus?.toLowerCase() === 'rejected',
    published: cve.published,
    updated: cve.lastModified,
    scores: VERSIONS.flatMap(([key, version]) =>
      (cve.metrics?.[key] ?? []).map((each) => scoreOf(version, each.cvssData, scorerOf(each))),
    ),
    affected: vulnerable.flatMap(({ criteria }) => productsOfCpe(criteria)),
    links: cve.references,
    kev: added ? { added, due, action } : undefined,
  };
}

/** NVD names a scorer by a mailbox. Its domain is usually the short name that CVE records use. */
function scorerOf({ source = 'Not stated' }: { source?: string }): string {
  const [, host = ''] = source.split('@');
  return SCORERS.get(source) ?? getDomainWithoutSuffix(host) ?? source;
}
