// What the form offers for each catalogue.
import { asLabel } from '#renderer/ui/formats.ts';
import { TLP_LEVELS } from '#shared/api/basics.ts';
import { CAPABILITIES, EDITABLE_LINKS, ENTRY_STATUSES } from '#shared/api/catalogue.ts';
import type { CatalogueName, EditableCatalogue } from '#shared/api/catalogue.ts';
import { PRIORITIES } from '#shared/priority.ts';
import { RELIABILITY_GRADES } from '#shared/reliability.ts';

export interface EntryField {
  name: string;
  label: string;
  kind: 'text' | 'prose' | 'lines' | 'day' | 'score' | 'choice';
  options?: { value: string; label: string }[];
  help?: string;
}

export interface EntryLink {
  name: LinkName;
  label: string;
  to: CatalogueName;
  help?: string;
  allowsNew?: boolean;
}

type LinkName = (typeof EDITABLE_LINKS)[EditableCatalogue][number];

function text(name: string, label: string): EntryField {
  return { name, label, kind: 'text' };
}

/** A choice with no `blank` cannot be left empty. */
function choice(
  name: string,
  label: string,
  values: readonly string[],
  blank?: string,
): EntryField {
  const options = values.map((value) => ({ value, label: asLabel(value) }));
  if (blank) options.unshift({ value: '', label: blank });
  return { name, label, kind: 'choice', options };
}

const NAME = text('name', 'Name');
const DESCRIPTION: EntryField = { name: 'description', label: 'Description', kind: 'prose' };
const ALIASES: EntryField = { name: 'aliases', label: 'Aliases', kind: 'lines' };
const TLP = choice('tlp', 'TLP', TLP_LEVELS, 'No marking');
const STATUS = choice('status', 'Status', ENTRY_STATUSES);

export const ENTRY_FIELDS: Record<EditableCatalogue, EntryField[]> = {
  threat_actors: [
    NAME,
    choice('threat_actor_capability', 'Capability', CAPABILITIES, 'Not assessed'),
    text('threat_actor_intent', 'Intent'),
    text('threat_actor_motivation', 'Motivation'),
    DESCRIPTION,
    ALIASES,
    TLP,
    STATUS,
  ],
  malware_kits: [
    NAME,
    text('type', 'Type'),
    text('stage', 'Attack Stage'),
    TLP,
    DESCRIPTION,
    ALIASES,
    STATUS,
  ],
  attcks: [NAME, text('external_id', 'ID'), DESCRIPTION, text('url', 'MITRE URL'), TLP, STATUS],
  vulnerabilities: [
    text('name', 'ID'),
    text('title', 'Title'),
    {
      name: 'cvss3',
      label: 'CVSS 3 score',
      kind: 'score',
      help: "Shown before the sources' scores.",
    },
    choice('priority', 'Priority', PRIORITIES, 'From score and exploitation'),
    { name: 'disclosed_at', label: 'Disclosed Date', kind: 'day' },
    text('type', 'Vulnerability type'),
    DESCRIPTION,
    { name: 'references', label: 'References', kind: 'lines' },
    text('poc_link', 'PoC Link'),
    TLP,
    STATUS,
  ],
  sources: [
    NAME,
    text('type', 'Type'),
    choice('reliability', 'Source Reliability Score', RELIABILITY_GRADES, 'Not assessed'),
    {
      ...choice('default_tlp', 'Default TLP', TLP_LEVELS, 'None'),
      help: 'Marks what it publishes with no marking.',
    },
    DESCRIPTION,
    text('url', 'URL'),
    STATUS,
  ],
  personas: [NAME, text('url', 'URL'), DESCRIPTION, ALIASES, TLP, STATUS],
  companies: [NAME, text('url', 'URL'), DESCRIPTION, ALIASES, TLP, STATUS],
};

const FROM_VICTIMS = 'Those counted from leak-site victims cannot be removed.';

const LINKS: Record<LinkName, Omit<EntryLink, 'name'>> = {
  locations: { label: 'Sponsoring Country', to: 'countries', help: 'An origin is never a target.' },
  industries: { label: 'Targeted sectors', to: 'sectors', help: FROM_VICTIMS },
  targeted_locations: { label: 'Targeted locations', to: 'countries', help: FROM_VICTIMS },
  technologies: { label: 'Technologies Affected', to: 'technologies' },
  threat_actors: { label: 'Threat Actors', to: 'threat_actors' },
  malware_kits: { label: 'Malware Kits', to: 'malware_kits' },
  attcks: { label: 'ATT&CK', to: 'attcks' },
  vulnerabilities: { label: 'Vulnerabilities', to: 'vulnerabilities' },
  personas: { label: 'Personas', to: 'personas', allowsNew: true },
  companies: { label: 'Companies', to: 'companies', allowsNew: true },
};

export function linksOf(collection: EditableCatalogue): EntryLink[] {
  return EDITABLE_LINKS[collection].map((name) => ({ name, ...LINKS[name] }));
}

export function isEditable(collection: string): collection is EditableCatalogue {
  return Object.hasOwn(ENTRY_FIELDS, collection);
}
