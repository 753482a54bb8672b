// Small invented catalogue files in the publishers' layouts.

export function cluster(type: string, values: object[], version = 1) {
  return { type, name: type, uuid: `cluster-${type}`, version, values };
}

export function clusterValue(value: string, meta = {}, changes = {}) {
  return { value, uuid: `uuid-${value}`, meta, ...changes };
}

export function cveRecord(cveId: string, cna = {}, adp: object[] = [], metadata = {}) {
  return {
    dataType: 'CVE_RECORD',
    cveMetadata: {
      cveId,
      state: 'PUBLISHED',
      datePublished: '2026-01-05T10:00:00',
      dateUpdated: '2026-02-01T10:00:00.000Z',
      ...metadata,
    },
    containers: {
      cna: {
        providerMetadata: { shortName: 'bastionware' },
        descriptions: [{ lang: 'en-US', value: 'A flaw in the gateway.' }],
        ...cna,
      },
      adp,
    },
  };
}

export function cvssMetric(version: string, baseScore: number) {
  const vectorString = `CVSS:${version}/AV:N`;
  return { [`cvssV${version.replace('.', '_')}`]: { baseScore, vectorString } };
}

export function epssList(day: string, ...rows: string[]) {
  const comment = `#model_version:v2025.03.14,score_date:${day}T00:00:00+0000`;
  return [comment, 'cve,epss,percentile', ...rows, ''].join('\n');
}

export function leakSite(name: string, changes = {}) {
  const site = { fqdn: `${name}.example`, lastscrape: '2026-01-01 10:00:00.5', updated: null };
  return { name, parser: true, meta: null, locations: [site], profile: [], ...changes };
}
