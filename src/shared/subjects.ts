import type { Subject } from './api/tickets.ts';
import { distinctBy, squash } from './words.ts';

interface Kind {
  /** What a suppression of the subject silences. */
  describe: (value: string) => string;
  /** The form in which two spellings of one subject are equal. */
  normalise: (value: string) => string;
}

const KINDS: Record<Subject['kind'], Kind> = {
  product: { describe: (value) => `Vulnerabilities in ${value}`, normalise: squash },
  victim: {
    describe: (value) => `Leak-site claims on “${value}”, by any group`,
    normalise: squash,
  },
  // Punctuation is what tells a look-alike from the real host.
  host: {
    describe: (value) => `Findings about the host ${value}`,
    normalise: (value) => value.toLowerCase().replace(/\.$/, ''),
  },
};

export function describeSubject({ kind, value }: Subject): string {
  return KINDS[kind].describe(value);
}

export function keyOfSubject({ kind, value }: Subject): string {
  return `${kind}:${KINDS[kind].normalise(value) || value}`;
}

export function distinctSubjects(subjects: Subject[]): Subject[] {
  return distinctBy(subjects, keyOfSubject);
}
