// What the screens ask a portal for. The charts' and the dashboard's come from their own code.
import { chartQuestions } from '#renderer/entities/graphics/chart-data.ts';
import { BY, timeline, top, type ChartPlan } from '#renderer/entities/graphics/chart-plans.ts';
import { CLAIMS, SIGNALS } from '#renderer/entities/graphics/record-sets.ts';
import { newestDayAgg } from '#renderer/entities/graphics/tallies.ts';
import { latestDaysAgg } from '#renderer/entities/graphics/time-step.ts';
import {
  narrowed,
  onlyDated,
  onlyUndated,
  type Question,
} from '#renderer/entities/graphics/use-summaries.ts';
import { FACETS } from '#renderer/features/analytics/analytics-tabs.ts';
import { changesSince, needsOf } from '#renderer/features/dashboard/counted-lists.ts';
import { RANKING, UNRESOLVED } from '#renderer/api/vulnerability-ranking.ts';
import { HOUR_MS } from '#shared/durations.ts';
import type { Request } from './bench-portal.ts';

const ZONE = 'Europe/Berlin';
const CATEGORIES = ['forum', 'chat', 'news', 'host', 'ransomware'];

function newestTen(...filters: string[]): Request[] {
  return filters.map((filter) => ({ path: 'signals', query: { filter, length: 10 } }));
}

export const SEARCHES = {
  'A rare term': newestTen('bluekeep', 'zerologon', 'xmrig', 'CVE-2024-3400'),
  'A common term': newestTen('used', 'adversaries', 'files', 'windows'),
  'A phrase': newestTen(
    '"remote code execution"',
    '"scheduled task"',
    '"has used"',
    '"cobalt strike"',
  ),
  'A term with a filter': newestTen(
    'credentials AND category:chat',
    'used AND @timestamp:[now-30d/d TO *]',
    'powershell AND sources.name:"Source 7"',
    'files AND threat_actors:APT29',
  ),
};

/** These have no target. The last two read signals' own rows. */
export const OTHERS: Record<string, Request> = {
  'A common term, by month and actor': {
    path: 'signals',
    query: { filter: 'used', agg: 'timestamp,threat_actors' },
  },
  'The newest ten, unfiltered': { path: 'signals', query: { length: 10 } },
  'A common term in a named field': {
    path: 'signals',
    query: { filter: 'title:used', length: 10 },
  },
  'All signals sorted by author': { path: 'signals', query: { sort: 'author', length: 10 } },
};

function requestsOf(path: string, questions: Question[]): Request[] {
  return questions.map(({ filter, agg = '' }) => ({
    path,
    query: { filter, agg, length: 0, tz: ZONE },
  }));
}

function chartsOf(selection: Question, plans: ChartPlan[]): Question[] {
  const ofPlans = plans.flatMap((plan) => {
    const [having, lacking] = chartQuestions(selection, plan);
    const newest = { ...onlyDated(having), agg: newestDayAgg('timestamp') };
    return selection.records.undated ? [having, lacking, newest] : [having, lacking];
  });
  return [{ ...selection, agg: latestDaysAgg('timestamp') }, selection, ...ofPlans];
}

function byMonth(question: Question): Question {
  return { ...onlyDated(question), agg: 'timestamp(by:month)' };
}

function analytics(): Request[] {
  const all = { records: SIGNALS, filter: '' };
  const layers = CATEGORIES.map((category) => byMonth(narrowed(all, `category:${category}`)));
  return requestsOf('signals', [...chartsOf(all, FACETS), onlyUndated(all), ...layers]);
}

function ransomware(): Request[] {
  const year = { records: CLAIMS, filter: 'timestamp:[now-1y/d TO *]' };
  const plans = [timeline(''), top('', BY.actor), top('', BY.location), top('', BY.industry)];
  return requestsOf('ransomware/victims', [...chartsOf(year, plans), byMonth(year)]);
}

function dashboard(): Request[] {
  const shiftStart = new Date(Date.now() - 36 * HOUR_MS).toISOString();
  const needs = needsOf('Admin').flatMap(({ paths, filter, sort }) =>
    paths.map((path) => ({ path, query: { filter, sort, length: 4 } })),
  );
  const changes = changesSince(shiftStart).flatMap(({ paths, filter }) =>
    paths.map((path) => ({ path, query: { filter, length: 0 } })),
  );
  const actors = { filter: 'relevant:true AND status:live', sort: '-relevancy', length: 5 };
  return [
    ...needs,
    ...changes,
    { path: 'catalog/threat_actors', query: actors },
    { path: RANKING.path, query: { filter: UNRESOLVED, length: 5 } },
  ];
}

export const SCREENS = { Dashboard: dashboard(), Ransomware: ransomware(), Analytics: analytics() };
