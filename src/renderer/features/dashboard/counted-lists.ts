// What the dashboard counts. Each route lists exactly the records that its filter selects.
import * as routes from '#renderer/entities/record-routes.ts';
import { INTELLIGENCE_PATH } from '#renderer/entities/report-address.ts';
import { UNREAD } from '#shared/api/record.ts';
import { allOf, quoted } from '#shared/filter/write-filter.ts';
import type { Permission } from '#shared/permissions.ts';
import { REQUEST_LISTS, type RequestKind } from '#shared/request-kinds.ts';
import { FINISHED_STATUSES } from '#shared/request-status.ts';

export interface CountedList {
  title: string;
  /** The counts of several listings are added together. */
  paths: string[];
  filter: string;
  route: string;
  permission?: Permission;
}

/** A list of tickets that wait for the analyst, of which the first few are shown. */
export interface Need extends CountedList {
  sort: string;
  /** The time that matters about each ticket, and the word that introduces it. */
  time: { field: 'published_at' | 'updated_at' | 'snoozed_until' | 'due_at'; word: string };
}

const ALERTS = ['issue/incidents'];

const AWAKE = 'NOT status:resolved AND NOT snoozed_until:>now';
const WAKING = 'snoozed_until:{now TO now+24h]';
const PAST_DUE = 'due_at:<now/d';

function at(route: string, parameters: Record<string, string>): string {
  return `${route}?${new URLSearchParams(parameters)}`;
}

function requests(kind: RequestKind, narrowing: string): Pick<CountedList, 'paths' | 'filter'> {
  const { collections, filter } = REQUEST_LISTS[kind];
  return { paths: collections.map((name) => `issue/${name}`), filter: allOf(filter, narrowing) };
}

export function needsOf(userName: string): Need[] {
  const byPriority = {
    paths: ALERTS,
    sort: '-priority,published_at',
    time: { field: 'published_at', word: '' },
  } as const;
  const replies = {
    sort: '-updated_at',
    time: { field: 'updated_at', word: '' },
  } as const;
  return [
    {
      ...byPriority,
      title: 'Assigned to me',
      filter: allOf(AWAKE, `client_state.assignee:${quoted(userName)}`),
      route: at(routes.ALERT_LIST_ROUTE, { assignee: '@me' }),
    },
    {
      ...byPriority,
      title: 'Severe and unassigned',
      filter: allOf(AWAKE, 'priority:>=high AND NOT client_state.assignee:*'),
      route: at(routes.ALERT_LIST_ROUTE, { priority: 'high,critical', assignee: '@nobody' }),
    },
    {
      title: 'Snoozes ending in 24 hours',
      paths: ALERTS,
      filter: allOf('NOT status:resolved', WAKING),
      route: at(routes.ALERT_LIST_ROUTE, { status: 'snoozed', q: WAKING }),
      sort: 'snoozed_until',
      time: { field: 'snoozed_until', word: 'Wakes' },
    },
    {
      title: 'Overdue takedowns',
      ...requests('takedown', allOf(`NOT status:(${FINISHED_STATUSES.join(' OR ')})`, PAST_DUE)),
      route: at(routes.TAKEDOWN_LIST_ROUTE, { status: 'open', q: PAST_DUE }),
      sort: 'due_at',
      time: { field: 'due_at', word: 'Due' },
    },
    {
      ...replies,
      title: 'Takedowns with news',
      ...requests('takedown', UNREAD),
      route: at(routes.TAKEDOWN_LIST_ROUTE, { unread: 'true' }),
    },
    {
      ...replies,
      title: 'Requests with news',
      ...requests('request', UNREAD),
      route: at(routes.REQUEST_LIST_ROUTE, { unread: 'true' }),
    },
  ];
}

/** Tickets count by when they were raised or changed here, and intelligence by its own date. */
export function changesSince(time: string): CountedList[] {
  const since = (field: string): string => `${field}:[${time} TO *]`;
  const listed = (
    paths: string[],
    route: string,
    q: string,
    more = {},
  ): Omit<CountedList, 'title'> => ({
    paths,
    filter: q,
    route: at(route, { ...more, q }),
  });
  const alerts = (q: string): Omit<CountedList, 'title'> =>
    listed(ALERTS, routes.ALERT_LIST_ROUTE, q, { status: 'all' });
  // The known-exploited list gives only a day.
  const exploited = `kev_added_at:>=${time.slice(0, 10)}`;
  return [
    { title: 'Alerts raised', ...alerts(since('created_at')) },
    {
      title: 'Earlier alerts changed',
      ...alerts(`${since('updated_at')} AND NOT ${since('created_at')}`),
    },
    {
      title: 'Takedowns changed',
      ...requests('takedown', since('updated_at')),
      route: at(routes.TAKEDOWN_LIST_ROUTE, { q: since('updated_at') }),
    },
    {
      title: 'Requests changed',
      ...requests('request', since('updated_at')),
      route: at(routes.REQUEST_LIST_ROUTE, { q: since('updated_at') }),
    },
    {
      title: 'Newly exploited in my technologies',
      permission: 'vulnerabilities',
      paths: ['vulnerabilities/ranking'],
      filter: exploited,
      route: at(routes.VULNERABILITIES_ROUTE, { find: exploited }),
    },
    {
      title: 'Victims relevant to me',
      permission: 'ransomware',
      ...listed(
        ['ransomware/victims'],
        routes.RANSOMWARE_ROUTE,
        `relevant:true AND ${since('timestamp')}`,
        {
          view: 'victims',
          period: 'all',
        },
      ),
    },
    {
      title: 'Finished intelligence',
      permission: 'intelligence',
      ...listed(['issue/finished_intel'], INTELLIGENCE_PATH, since('published_at')),
    },
    {
      title: 'Raw intelligence',
      permission: 'intelligence',
      ...listed(['issue/raw_intel'], INTELLIGENCE_PATH, since('published_at'), { tab: 'raw' }),
    },
  ];
}
