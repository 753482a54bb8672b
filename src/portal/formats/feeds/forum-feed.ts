import type { Format, SignalDraft } from '../format.ts';
import { maskerFor, maskOriginal } from '../reading/password-masks.ts';
import { atomFeed, rdfFeed, rssFeed } from './feeds.ts';

/** Nothing in a feed says that it is a forum's, so only the forum collector asks for this. */
export const forumFeed: Format = {
  name: 'forum feed',
  read(document, context) {
    const drafts =
      rssFeed.read(document, context) ??
      atomFeed.read(document, context) ??
      rdfFeed.read(document, context);
    if (!drafts) return undefined;
    const { source, signals } = drafts;
    const entry = source.entry && { ...source.entry, type: 'Forum' };
    return { ...drafts, source: { ...source, entry }, signals: signals.map(asPost) };
  },
};

function asPost(draft: SignalDraft): SignalDraft {
  const mask = maskerFor(draft.original);
  const { title, text, summary, tags } = draft.fields;
  const fields: SignalDraft['fields'] = {
    ...draft.fields,
    title: mask(title),
    text: text && mask(text),
    summary: summary && mask(summary),
    collector: 'forum',
    category: 'forum',
    thread: { title: mask(title).replace(/^re: /i, ''), path: tags?.[0] },
  };
  return {
    ...draft,
    fields,
    original: maskOriginal(draft.original, [title, summary, text].join('\n')),
  };
}
