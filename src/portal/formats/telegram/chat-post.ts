import { z } from 'zod';
import { countOf, unique } from '#shared/words.ts';
import { latest, type Drafts, type Problem, type SignalDraft, type Source } from '../format.ts';
import { maskerFor, maskOriginal } from '../reading/password-masks.ts';
import { titleFrom } from '../reading/titles.ts';

const SOURCE: Source = {
  key: 'telegram',
  precedence: 20,
  entry: {
    name: 'Telegram',
    type: 'Chat',
    url: 'https://telegram.org/',
    description: 'Posts from Telegram channels and groups.',
  },
};

const LAST_SECOND = 253_402_300_799;

export const unixTimeSchema = z.coerce
  .number()
  .min(1)
  .max(LAST_SECOND)
  .transform((seconds) => new Date(seconds * 1000).toISOString());

/** A message, as the Bot API and an export both describe it. */
export interface ChatPost {
  chatId: string;
  chatTitle: string | undefined;
  id: number;
  date: string;
  editedAt: string | undefined;
  author: string | undefined;
  text: string;
  /** Addresses behind link text, and the name of an attached file. */
  extras: (string | undefined)[];
  link?: string;
  original: unknown;
}

export function draftsOfPosts(posts: ChatPost[], skipped: Problem[], notes: string[]): Drafts {
  const signals = posts.flatMap((post) => signalOf(post) ?? []);
  const wordless = posts.length - signals.length;
  const leftOut = wordless > 0 ? [`Left out ${countOf(wordless, 'message')} with no text.`] : [];
  return { source: SOURCE, entries: [], signals, skipped, notes: [...notes, ...leftOut] };
}

function signalOf(post: ChatPost): SignalDraft | undefined {
  const mask = maskerFor(post.original);
  const text = mask(
    unique([post.text, ...post.extras].filter(Boolean))
      .join('\n')
      .trim(),
  );
  const title = titleFrom(text);
  if (!title) return undefined;
  const fields: SignalDraft['fields'] = {
    title,
    text,
    timestamp: post.date,
    published_at: post.date,
    updated_at: post.editedAt,
    link: post.link,
    author: post.author,
    channel: { title: post.chatTitle },
    collector: 'telegram',
    category: 'chat',
  };
  return {
    // The Bot API puts "-100" before a channel's id, and an export does not.
    key: `${post.chatId.replace(/^-100/, '')}/${post.id}`,
    date: latest([post.date, post.editedAt]),
    fields,
    entities: [],
    original: maskOriginal(post.original, post.text),
  };
}
