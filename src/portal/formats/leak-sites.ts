import { squash } from '#shared/words.ts';
import type { EntryDraft, Source } from './format.ts';

export const RANSOMWARE_LIVE: Source = {
  key: 'ransomware-live',
  precedence: 30,
  entry: {
    name: 'ransomware.live',
    type: 'Leak-site monitor',
    url: 'https://www.ransomware.live',
    description:
      "Victims that ransomware groups claim on their leak sites. Claims aren't verified.",
  },
};

export const RANSOMWATCH: Source = {
  key: 'ransomwatch',
  precedence: 25,
  entry: {
    name: 'ransomwatch',
    type: 'Leak-site monitor',
    url: 'https://github.com/joshhighet/ransomwatch',
    description: "Ransomware groups and the posts on their leak sites. Claims aren't verified.",
  },
};

/** Starts the identity of every leak-site group. Both monitors use the same names for them. */
export const LEAK_SITE = 'leak-site:';

/** What is known of a group from its having a leak site. */
export function leakSiteGroup(
  name: string,
): Pick<EntryDraft, 'collection' | 'identity' | 'fields'> {
  const fallback = 'A group that names its victims on a leak site.';
  return {
    collection: 'threat_actors',
    identity: LEAK_SITE + (squash(name) || name),
    fields: { name, fallback_description: fallback, tlp: 'CLEAR' },
  };
}
