// The sample data, and one of each thing that an analyst stores. All of it is fictional.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { sendSampleRequests } from '../../src/main/sample-requests.ts';
import { signalLine } from '../support/invented-signals.ts';
import { projectRoot } from '../support/real-data.ts';
import type { TestPortal } from '../support/test-portal.ts';

const SAMPLE = path.join(projectRoot, 'resources/sample');
const DAY_MS = 86_400_000;

export const DRAFT = 'unsent-takedown';
export const EARLIER_POST = signalLine('earlier', { text: 'Imported again by later versions.' });

export async function fillWorkspace(portal: TestPortal) {
  await importSample(portal);
  await portal.import(EARLIER_POST);
  await triage(portal);
  await write(portal);
  await keepForLater(portal);
}

function sampleJson(name: string) {
  return JSON.parse(readFileSync(path.join(SAMPLE, name), 'utf8'));
}

async function importSample(portal: TestPortal) {
  await portal.importPaths(path.join(SAMPLE, 'intelligence'));
  await portal.call('PUT', 'profile', sampleJson('profile.json'));
  await portal.importPaths(path.join(SAMPLE, 'exposure/1-november'));
  await portal.importPaths(path.join(SAMPLE, 'exposure/2-december'));
  await sendSampleRequests(
    async (route, init) => (await portal.fetch(route.replace('/v0/', ''), init)).json(),
    sampleJson('requests.json'),
  );
}

async function triage(portal: TestPortal) {
  const change = async (filter: string, fields: object) => {
    const [{ id }] = await portal.list('issue/incidents', `status:new ${filter}`, { sort: 'id' });
    await portal.call('PATCH', `issue/incidents/${id}`, fields);
    await portal.call('POST', `notifications/read/${id}`);
  };
  const tomorrow = new Date(Date.now() + DAY_MS).toISOString();
  await change('', { status: 'acknowledged', note: 'Asked the ward clerks.', priority: 'low' });
  await change('', { status: 'resolved', reason: 'handled', note: 'Patched at night. 已修补' });
  await change('rule:keyword-watch', { snoozed_until: tomorrow, assignee: 'Night shift' });
  await change('rule:look-alike', { status: 'resolved', reason: 'own_asset', suppress: 'client' });
  await portal.call('POST', 'issue/incidents', {
    name: 'A caller asks for codes',
    iocs: '192.0.2.9',
  });
  await portal.call('POST', 'watch_rules', {
    name: 'Escrow offers',
    filter: 'escrow',
    subcategory: 'Underground activity',
    priority: 'high',
  });
  const [identity] = await portal.list('identities');
  await portal.call('PATCH', `identities/${identity.id}`, { password_reset: true });
}

async function write(portal: TestPortal) {
  const actor = await portal.only('catalog/threat_actors', 'name:"Amber Stoat"');
  await portal.call('PATCH', `catalog/threat_actors/${actor.id}`, {
    description: 'Our own account: it favours clinics with unpatched gateways.',
  });
  await portal.call('POST', 'catalog/personas', { name: 'stoat_admin' });
  await portal.call('POST', 'catalog/malware_kits', { name: 'Pebbledash' });
  await portal.call('POST', 'issue/finished_intel', {
    name: 'Amber Stoat and our gateways',
    description: 'Amber Stoat probed two gateways, and left Pebbledash on neither.',
    iocs: '198.51.100.23\nprobe.stoat.example',
  });
}

async function keepForLater(portal: TestPortal) {
  await portal.call('POST', 'queue/views', { name: 'Look-alikes', query: 'q=rule:look-alike' });
  await portal.call('POST', 'saved_searches', { name: 'Our name', search: { q: 'larkfield' } });
  await portal.call('POST', 'queue/shift/end');
  await portal.call('PUT', `drafts/${DRAFT}`, { content: { description: 'Half written' } });
  const form = new FormData();
  form.append('files', new File(['What the page said'], 'evidence.txt'));
  await portal.fetch(`drafts/${DRAFT}/files`, { method: 'PUT', body: form });
}
