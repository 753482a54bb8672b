// Small invented reports, and the catalogue that they name.
import { attackObject, attackRelationship, bundleOf } from './invented-data.ts';

const revoked = attackObject('attack-pattern', 'T9001', 'Old Lure', { revoked: true });
const successor = attackObject('attack-pattern', 'T9002', 'New Lure');

export const reportedCatalogue = bundleOf(
  attackObject('intrusion-set', 'G9001', 'Amber Stoat'),
  attackObject('intrusion-set', 'G9002', 'Slate Heron'),
  revoked,
  successor,
  attackRelationship(revoked, 'revoked-by', successor),
);

/** A MISP event, which is raw intelligence. Each number makes a different one. */
export function rawEvent(number: number, info: string, changes = {}) {
  const event = {
    uuid: `5e1f0000-0000-4000-8000-${String(number).padStart(12, '0')}`,
    info,
    date: '2026-03-02',
    timestamp: '1772452800',
    Orgc: { name: 'Harbour CERT' },
    Tag: [
      { name: 'tlp:amber' },
      { name: 'misp-galaxy:threat-actor="Amber Stoat"' },
      { name: 'misp-galaxy:mitre-attack-pattern="Old Lure - T9001"' },
    ],
    Attribute: [
      { type: 'domain', value: `gate${number}.bad.example`, comment: 'First stage' },
      { type: 'mutex', value: 'Global\\stoat lock' },
    ],
  };
  return { Event: { ...event, ...changes } };
}
