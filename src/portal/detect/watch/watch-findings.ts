import type { AlertSubcategory } from '#shared/alert-subcategories.ts';
import { titleOf, type Signal } from '#shared/api/signals.ts';
import type { Priority } from '#shared/priority.ts';
import { entitiesOf, postContent } from '../posts.ts';
import type { Finding } from '../rule.ts';

export const WATCH_CATEGORY = 'Watch rule';

/** What built-in and written rules have in common. */
export interface Watch {
  id: string;
  name: string;
  subcategory: AlertSubcategory;
  priority: Priority;
}

/** A rule's matches in one thread are a group of the queue, and so are its others of one day. */
export function watchFinding(
  { name, subcategory, priority }: Watch,
  signal: Signal,
  { passage, reason }: { passage: string; reason: string },
): Finding {
  return {
    key: signal.id,
    content: {
      ...postContent(signal, passage),
      name: `${name}: ${titleOf(signal)}`,
      category: WATCH_CATEGORY,
      subcategory,
      priority,
      reasons: [reason],
      group: `${name}: ${placeOf(signal)}`,
    },
    entityIds: entitiesOf(signal),
  };
}

export function placeOf({ thread, timestamp }: Signal): string {
  return thread?.title ?? timestamp.slice(0, 10);
}
