// What a stored workspace is asked when it is made, and how it is asked again.
import { COLLECTIONS } from '#portal/collections/collections.ts';
import type { TestPortal } from '../support/test-portal.ts';
import { DRAFT } from './fill-workspace.ts';

export interface Recording {
  made_at: string;
  /** By route. */
  answers: Record<string, unknown>;
}

/** They come with the program, so a later version may have more. */
const VOCABULARIES = ['catalog/sectors', 'catalog/countries'];

const OWN_THINGS = [
  'profile',
  'suppliers',
  'suppressions',
  'watch_rules',
  'saved_searches',
  'queue/views',
  'credits',
  'drafts',
  `drafts/${DRAFT}/files`,
  'ips?length=1000',
];

const SEARCHES_AND_COUNTS = [
  'queue?view=open',
  'queue?view=snoozed',
  'issue/incidents?filter=status:resolved&sort=id',
  'issue/incidents/summary?agg=status,priority,rule',
  'issue/finished_intel?filter=gateways&sort=id',
  'catalog/threat_actors?filter=clinics&sort=id&include=versions',
  'signals?filter=larkfield&sort=timestamp',
  `signals?filter=${encodeURIComponent('доступ')}`,
  'signals/summary?agg=collector,threat_actors,timestamp(by:month)',
];

export async function record(portal: TestPortal): Promise<Recording> {
  const recording: Recording = { made_at: new Date().toISOString(), answers: {} };
  const lists = Object.values(COLLECTIONS)
    .filter(({ path }) => !VOCABULARIES.includes(path))
    .map(({ path }) => `${path}?length=1000&sort=${path === 'signals' ? 'timestamp' : 'id'}`);
  const attachments = (await portal.list('issue/takedowns'))
    .flatMap((takedown) => takedown.attachments)
    .map(({ id }) => `issue/attachments/${id}`);
  for (const route of [...lists, ...attachments, ...OWN_THINGS, ...SEARCHES_AND_COUNTS]) {
    recording.answers[route] = await ask(portal, route);
  }
  return recording;
}

export async function ask(portal: TestPortal, route: string): Promise<unknown> {
  if (route.startsWith('issue/attachments/')) {
    return { text: await (await portal.fetch(route)).text() };
  }
  if (route.endsWith('/files')) return filesOf(await portal.fetch(route));
  const answer = await portal.get(route);
  // The built-in rules come with the program too.
  return route === 'watch_rules' ? answer.data.filter((rule) => !rule.is_built_in) : answer;
}

async function filesOf(response: Response) {
  const files = (await response.formData()).getAll('files').filter((file) => file instanceof File);
  return Promise.all(files.map(async (file) => ({ name: file.name, text: await file.text() })));
}
