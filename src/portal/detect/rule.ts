import type { Profile } from '#shared/api/profile.ts';
import type { AlertFields } from '#shared/api/tickets.ts';
import type { Sighting } from '../store/look-alikes.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import type { Feed } from './feeds.ts';

type Stated = 'name' | 'category' | 'subcategory' | 'priority' | 'reasons' | 'evidence';
type Optional = 'description' | 'iocs' | 'signal_id' | 'supplier_id' | 'tlp' | 'group' | 'subjects';

export interface Finding {
  /** The same match always has the same key, which is what keeps it to one alert. */
  key: string;
  content: Pick<AlertFields, Stated> &
    Partial<Pick<AlertFields, Optional>> & { published_at: string };
  /** The catalogue entries that it concerns. */
  entityIds: number[];
  /** It is listed, but is too slight or too unsure to be an alert. */
  isQuiet?: boolean;
}

/** What a rule knows besides the record in front of it. */
export interface RuleContext {
  profile: Profile;
}

export interface RuleDefinition<Subject> {
  id: string;
  feed: Feed<Subject>;
  /** Returns the rule proper, a pure function, or nothing if this context can match no record. */
  prepare(context: RuleContext): ((subject: Subject) => Finding[]) | undefined;
}

export interface Batch {
  findings: Finding[];
  /** Look-alike hosts, which share an alert with the rest of their campaign. */
  sightings?: Sighting[];
  /** Where the next batch starts. */
  sequence: number;
}

export interface Rule {
  id: string;
  /** The rule starts again from the beginning when this changes. The default is the profile. */
  basisIn?(profile: Profile): unknown;
  /** Runs the rule over what was written after a sequence number, a batch at a time. */
  scan(stores: Stores, context: RuleContext, sequence: number): AsyncGenerator<Batch>;
}

export function defineRule<Subject>(definition: RuleDefinition<Subject>): Rule {
  return {
    id: definition.id,
    async *scan(stores, context, start) {
      const match = definition.prepare(context);
      if (!match) return;
      let page = await definition.feed(stores, start);
      while (page) {
        yield { findings: page.subjects.flatMap(match), sequence: page.sequence };
        page = await definition.feed(stores, page.sequence);
      }
    },
  };
}

/** A finding's identity in the store, and its alert's. */
export function identityOf(rule: Pick<Rule, 'id'>, { key }: Pick<Finding, 'key'>): string {
  return `${rule.id}:${key}`;
}
