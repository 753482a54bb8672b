import { z } from 'zod';
import { MEGABYTE } from '#shared/limits.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import type { DownloadOptions } from '../http/downloader.ts';
import { addressesSetting, needs } from '../settings.ts';

const ASKING: DownloadOptions = {
  headers: { Accept: 'application/rss+xml, application/atom+xml, application/xml, */*;q=0.5' },
  maxBytes: 16 * MEGABYTE,
};

export const news = defineCollector({
  name: 'news',
  title: 'News and advisories',
  brings: 'Articles from RSS and Atom feeds.',
  sends: 'A request for each feed. The articles that it links to are never opened.',
  terms: "Each publisher's copyright. Read them here, and do not republish them.",
  isPublic: true,
  intervalMinutes: HOURLY,
  shortestMinutes: 10,
  settings: z.object({
    feeds: addressesSetting({ label: 'Feeds' }, [
      'https://www.cisa.gov/cybersecurity-advisories/cybersecurity-advisories.xml',
      'https://www.bleepingcomputer.com/feed/',
      'https://databreaches.net/feed/',
      'https://www.microsoft.com/en-us/security/blog/feed/',
      'https://www.crowdstrike.com/en-us/blog/feed',
    ]),
  }),
  problemWith: ({ feeds }) => needs(feeds, 'the address of a feed'),
  collect: (run, { feeds }) =>
    run.collectFiles(feeds, ['RSS feed', 'Atom feed', 'RDF feed'], ASKING),
});

export const forums = defineCollector({
  name: 'forums',
  title: 'Forums',
  brings: 'Posts from the RSS and Atom feeds of forums that you choose.',
  sends: "A request for each feed. The forum sees this machine's IP address.",
  terms: "Each forum's own.",
  intervalMinutes: 30,
  shortestMinutes: 5,
  settings: z.object({ feeds: addressesSetting({ label: 'Feeds' }) }),
  problemWith: ({ feeds }) => needs(feeds, 'the address of a feed'),
  collect: (run, { feeds }) => run.collectFiles(feeds, ['forum feed'], ASKING),
});
