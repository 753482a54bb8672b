import type { Subject } from '../formats/exchange/export-details.ts';
import type { Fields } from '../store/records.ts';

/** The STIX type that stands for a catalogue entry, and the properties which that type requires. */
export function subjectProperties(subject: Subject): Fields & { type: string } {
  const { collection, name, external_id: id } = subject;
  const catalogue = id?.startsWith('CVE-') ? 'cve' : 'mitre-attack';
  const isCited = /^(?:CVE-|[TSG]\d{4})/.test(id ?? '');
  const cited = {
    external_references: isCited ? [{ source_name: catalogue, external_id: id }] : [],
  };
  const place = /^[A-Z]{2}$/.test(id ?? '') ? { country: id } : { region: hyphenated(name) };
  const organisation = { type: 'identity', identity_class: 'organization' };
  const byCollection = {
    threat_actors: { type: 'intrusion-set', ...cited },
    malware_kits: { type: 'malware', is_family: true, ...cited },
    attcks: { type: 'attack-pattern', ...cited },
    vulnerabilities: { type: 'vulnerability', ...cited },
    countries: { type: 'location', ...place },
    sectors: { type: 'identity', identity_class: 'class' },
    technologies: { type: 'identity', identity_class: 'system' },
    companies: organisation,
    sources: organisation,
  };
  return { ...byCollection[collection], name };
}

function hyphenated(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}
