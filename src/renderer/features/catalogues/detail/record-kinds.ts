import type { CatalogueName } from '#shared/api/catalogue.ts';

/** A kind of record that can be linked to a catalogue entry. */
export interface RecordKind {
  tab: 'finishedintel' | 'rawintel' | 'signals' | 'incidents';
  title: string;
  path: string;
  /** What would fill it. */
  filledBy: string;
}

const KINDS: RecordKind[] = [
  {
    tab: 'finishedintel',
    title: 'Finished intelligence',
    path: 'issue/finished_intel',
    filledBy: 'STIX reports, and those written here, show once they are linked to this entry.',
  },
  {
    tab: 'rawintel',
    title: 'Raw intelligence',
    path: 'issue/raw_intel',
    filledBy: 'MISP events and indicator lists show once they are linked to this entry.',
  },
  {
    tab: 'signals',
    title: 'Signals',
    path: 'signals',
    filledBy: "Feed items and a leak site's victims show once they are linked to this entry.",
  },
  {
    tab: 'incidents',
    title: 'Alerts',
    path: 'issue/incidents',
    filledBy: 'An alert shows when something about this entry matches your organisation.',
  },
];

/** Nothing links to a persona but its actor, and a signal never links to a technique. */
export function kindsConcerning(collection: CatalogueName): RecordKind[] {
  if (collection === 'personas') return [];
  return KINDS.filter(({ tab }) => tab !== 'signals' || collection !== 'attcks');
}
