import { parseAtomFeed, parseRdfFeed, parseRssFeed, type AtomFeed } from 'feedsmith';

/** What RSS, Atom and RDF have in common. Text may be HTML, and dates are as they were written. */
export interface Feed {
  title?: string;
  link?: string;
  description?: string;
  language?: string;
  copyright?: string;
  items: FeedItem[];
}

export interface FeedItem {
  id?: string;
  title?: string;
  link?: string;
  summary?: string;
  content?: string;
  author?: string;
  published?: string;
  updated?: string;
  tags: (string | undefined)[];
  original: unknown;
}

export function readRss(xml: string): Feed {
  const { items = [], ...feed } = parseRssFeed(xml);
  return {
    ...feed,
    link: feed.link ?? feed.atom?.links?.[0]?.href,
    items: items.map((item) => ({
      id: item.guid?.value,
      title: item.title,
      link: item.link,
      summary: item.description,
      content: item.content?.encoded,
      author: item.dc?.creators?.[0] ?? item.authors?.[0]?.name ?? item.authors?.[0]?.email,
      published: item.pubDate ?? item.dc?.dates?.[0],
      updated: item.atom?.updated,
      tags: item.categories?.map(({ name }) => name) ?? [],
      original: item,
    })),
  };
}

export function readAtom(xml: string): Feed {
  const feed = parseAtomFeed(xml);
  return {
    title: feed.title?.value,
    link: pageOf(feed.links) ?? feed.id,
    description: feed.subtitle?.value,
    language: feed.xml?.lang,
    copyright: feed.rights?.value,
    items: (feed.entries ?? []).map((entry) => ({
      id: entry.id,
      title: entry.title?.value,
      link: pageOf(entry.links),
      summary: entry.summary?.value,
      content: entry.content?.value,
      author: (entry.authors ?? feed.authors)?.[0]?.name,
      published: entry.published,
      updated: entry.updated,
      tags: entry.categories?.map(({ label, term }) => label ?? term) ?? [],
      original: entry,
    })),
  };
}

export function readRdf(xml: string): Feed {
  const { items = [], ...feed } = parseRdfFeed(xml);
  const cveIds = referencedCveIds(xml);
  return {
    ...feed,
    language: feed.xml?.lang ?? feed.dc?.languages?.[0] ?? /xml:lang="([\w-]+)"/.exec(xml)?.[1],
    items: items.map((item) => ({
      id: item.rdf?.about,
      title: item.title,
      link: item.link,
      summary: item.description,
      content: item.content?.encoded,
      author: item.dc?.creators?.[0],
      published: item.dc?.dates?.[0],
      updated: item.dcterms?.modified?.[0],
      tags: [...(item.dc?.subjects ?? []), ...(cveIds.get(item.rdf?.about) ?? [])],
      original: item,
    })),
  };
}

/** JVN's advisories give their CVE ids only in the `mod_sec` extension, which feedsmith drops. */
function referencedCveIds(xml: string): Map<string | undefined, string[]> {
  const pairs = xml.split(/<item\s/).map((item): [string | undefined, string[]] => {
    const references = item.matchAll(/<sec:references[^<>]*\bid="(CVE-\d+-\d+)"/g);
    return [/^[^>]*?about="([^"]*)"/.exec(item)?.[1], Array.from(references, ([, id = '']) => id)];
  });
  return new Map(pairs.slice(1));
}

function pageOf(links: AtomFeed.Link<string>[] = []): string | undefined {
  return links.find(({ rel = 'alternate' }) => rel === 'alternate')?.href;
}
