import { MalformedError, DetectError, ParseError } from 'feedsmith';
import { countOf, squash, unique } from '#shared/words.ts';
import { digestOf } from '../../store/digest.ts';
import { FileError, latest, UNDATED } from '../format.ts';
import type { Drafts, Format, SignalDraft, Source } from '../format.ts';
import { dayOrderOf, readDate, type DayOrder } from '../reading/dates.ts';
import { plainText } from '../reading/html.ts';
import { maskOriginal, maskQuotedLogins } from '../reading/password-masks.ts';
import { titleFrom } from '../reading/titles.ts';
import { assertWholeXml, rootName } from '../reading/xml.ts';
import { readAtom, readRdf, readRss, type Feed, type FeedItem } from './feed-dialects.ts';

/** A title that says nothing about whose feed it is. */
const GENERIC_TITLE = /^(?:(?:latest|all|security|rss|atom) )?(?:blog|news|feed|posts|rss|home)$/i;

export const rssFeed = feedFormat('RSS feed', 'rss', readRss);
export const atomFeed = feedFormat('Atom feed', 'feed', readAtom);
export const rdfFeed = feedFormat('RDF feed', 'rdf', readRdf);

function feedFormat(name: string, root: string, parse: (xml: string) => Feed): Format {
  return {
    name,
    read({ text }) {
      if (rootName(text) !== root) return undefined;
      assertWholeXml(text, name);
      try {
        return draftsOf(parse(text));
      } catch (error) {
        const isBadFeed = [DetectError, MalformedError, ParseError].some(
          (kind) => error instanceof kind,
        );
        throw isBadFeed ? new FileError(`is not a valid ${name}`) : error;
      }
    },
  };
}

function draftsOf(feed: Feed): Drafts {
  const order = dayOrderOf(feed.items.flatMap(({ published, updated }) => [published, updated]));
  const sharedIds = idsOfSeveral(feed.items);
  const drafts: Drafts = {
    source: sourceOf(feed),
    entries: [],
    signals: [],
    skipped: [],
    notes: [],
  };

  for (const [index, item] of feed.items.entries()) {
    const signal = signalOf(feed, item, order);
    const hasOwnId = item.id !== undefined && !sharedIds.has(item.id);
    const key = (hasOwnId && item.id) || keyFromContent(item);
    if (signal) drafts.signals.push(withoutLogins({ ...signal, key }));
    else
      drafts.skipped.push({ record: `item ${index + 1}`, reason: 'It has no title, text or link' });
  }
  return { ...drafts, notes: dateNotes(feed.items, order) };
}

function withoutLogins(draft: SignalDraft): SignalDraft {
  const { title, text, summary } = draft.fields;
  const whole = [title, summary, text].join('\n');
  if (maskQuotedLogins(whole) === whole) return draft;
  const fields: SignalDraft['fields'] = {
    ...draft.fields,
    title: maskQuotedLogins(title),
    text: text && maskQuotedLogins(text),
    summary: summary && maskQuotedLogins(summary),
  };
  return { ...draft, fields, original: maskOriginal(draft.original, whole) };
}

/** Some publishers give every item the same id, which would leave only one of them. */
function idsOfSeveral(items: FeedItem[]): Set<string | undefined> {
  const groups = [...Map.groupBy(items, ({ id }) => id)];
  const shared = groups.filter(([, group]) => unique(group.map(keyFromContent)).length > 1);
  return new Set(shared.map(([id]) => id));
}

/** Never the date alone: items share dates, and some have none. */
function keyFromContent({ link, title, summary, content, published }: FeedItem): string {
  return digestOf(link && title ? [link, title] : [link, title, summary ?? content, published]);
}

function signalOf(
  feed: Feed,
  item: FeedItem,
  order: DayOrder | undefined,
): Omit<SignalDraft, 'key'> | undefined {
  const summary = plainText(item.summary);
  const text = plainText(item.content) ?? summary;
  const title = oneLine(item.title) ?? titleFrom(text) ?? item.link;
  if (!title) return undefined;

  const updated = readDate(item.updated ?? '', order);
  const published = readDate(item.published ?? '', order) ?? updated;
  const fields: SignalDraft['fields'] = {
    title,
    text,
    summary: summary === text ? undefined : summary,
    language: feed.language,
    timestamp: published ?? UNDATED,
    undated: !published,
    published_at: published,
    updated_at: updated,
    link: item.link && (URL.parse(item.link, feed.link)?.href ?? item.link),
    author: item.author,
    tags: unique(item.tags.flatMap((tag) => oneLine(tag) ?? [])),
    collector: 'rss',
    category: 'news',
  };
  return { date: latest([published, updated]), fields, entities: [], original: item.original };
}

/** A publisher is known by its site's address, which outlasts a change of title or of scheme. */
function sourceOf(feed: Feed): Source {
  const site = URL.parse(feed.link ?? '');
  const host = site?.hostname.replace(/^www\./, '');
  const title = oneLine(feed.title) ?? 'Feed';
  const address = host ? `${host}${site?.pathname.replace(/\/$/, '')}` : squash(title);
  return {
    key: `feed:${address}`,
    precedence: 20,
    entry: {
      name: host && GENERIC_TITLE.test(title) ? `${host} ${title}` : title,
      type: 'News feed',
      url: site?.href ?? '',
      description: oneLine(feed.description) ?? 'A news or advisory feed.',
      notice: oneLine(feed.copyright),
    },
  };
}

function dateNotes(items: FeedItem[], order: DayOrder | undefined): string[] {
  const unreadable = items.flatMap(({ published, updated }) => {
    const isDated = [published, updated].some((date) => readDate(date ?? '', order));
    return isDated ? [] : (published ?? updated ?? []);
  });
  if (unreadable.length === 0) return [];
  const example = unreadable[0]?.slice(0, 64);
  return [`Kept ${countOf(unreadable.length, 'item')} as undated: "${example}" is not a date.`];
}

function oneLine(html: string | undefined): string | undefined {
  return plainText(html)?.replace(/\s+/g, ' ');
}
