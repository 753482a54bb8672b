// Small invented files in the publishers' layouts.

export function kevEntry(cveID: string, changes = {}) {
  return {
    cveID,
    vendorProject: 'Bastionware',
    product: 'EdgeGate',
    vulnerabilityName: 'Bastionware EdgeGate Command Injection Vulnerability',
    dateAdded: '2026-03-20',
    shortDescription: 'Bastionware EdgeGate contains a command injection vulnerability.',
    requiredAction: 'Apply updates.',
    dueDate: '2026-04-10',
    knownRansomwareCampaignUse: 'Unknown',
    notes: 'https://bastionware.example/advisory ; see also the release notes',
    cwes: ['CWE-78'],
    ...changes,
  };
}

export function kevRelease(vulnerabilities: object[], dateReleased = '2026-06-01T12:00:00.000Z') {
  return { title: 'Invented', dateReleased, count: vulnerabilities.length, vulnerabilities };
}

export function victim(name: string, changes = {}) {
  return {
    victim: name,
    group: 'cinderlock',
    discovered: '2026-02-01 12:06:21.610706',
    attackdate: '2026-02-01 12:06:21.610706',
    country: 'GB',
    activity: 'Healthcare',
    domain: '',
    description: 'N/A',
    claim_url: 'http://cinderlock.example/post',
    ...changes,
  };
}

export function attackObject(type: string, externalId: string, name: string, changes = {}) {
  return {
    type,
    id: `${type}--${externalId}`,
    name,
    modified: '2026-01-01T00:00:00.000Z',
    external_references: [{ source_name: 'mitre-attack', external_id: externalId }],
    x_mitre_domains: ['enterprise-attack'],
    ...changes,
  };
}

export function attackRelationship(from: { id: string }, type: string, to: { id: string }) {
  const id = `relationship--${from.id}-${to.id}`;
  return {
    type: 'relationship',
    id,
    relationship_type: type,
    source_ref: from.id,
    target_ref: to.id,
  };
}

export function bundleOf(...objects: object[]) {
  return { type: 'bundle', id: 'bundle--invented', objects };
}
