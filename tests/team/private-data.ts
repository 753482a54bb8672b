// One of everything that a client can own. All of its text has the word "secret" in it.
import { vi } from 'vitest';
import { EDITABLE_LINKS } from '#shared/api/catalogue.ts';
import { isActive } from '#shared/api/tasks.ts';
import { attackObject, attackRelationship, bundleOf } from '../support/invented-data.ts';
import { kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { mispEvent } from '../support/invented-exchange.ts';
import { nmapHost, nmapPort, nmapRun } from '../support/invented-scans.ts';
import { signalLine } from '../support/invented-signals.ts';
import type { Visitor } from '../support/served-portal.ts';
import { formWith, SECRET_CHANGE, SECRET_IP } from './route-probes.ts';

const heron = attackObject('intrusion-set', 'G9002', 'Slate Heron');
const tactic = attackObject('x-mitre-tactic', 'TA9001', 'Entry', { x_mitre_shortname: 'entry' });
const technique = attackObject('attack-pattern', 'T9001', 'Luring', {
  kill_chain_phases: [{ kill_chain_name: 'mitre-attack', phase_name: 'entry' }],
});
const kit = attackObject('malware', 'S9999', 'Secretkit');

export async function workIsDone(user: Visitor) {
  const isBusy = async () =>
    (await user.call('GET', '/v0/metis/tasks?length=100')).data.some(isActive);
  await vi.waitUntil(async () => !(await isBusy()), { timeout: 100_000 });
}

async function importAll(user: Visitor, name: string, ...contents: unknown[]) {
  const form = new FormData();
  for (const content of contents) form.append('files', new File([JSON.stringify(content)], name));
  await user.fetch('/v0/imports', { method: 'POST', body: form });
  await workIsDone(user);
}

/** What the private data links to, so that counts and relations have something to give away. */
export function addCommonData(admin: Visitor) {
  const files = [bundleOf(heron, tactic, technique), kevRelease([kevEntry('CVE-2099-0001')])];
  return importAll(admin, 'common.json', ...files, [victim('Common victim')]);
}

export async function addPrivateData(user: Visitor) {
  await user.call('PUT', '/v0/profile', {
    names: ['Secretname'],
    technologies: ['Bastionware'],
    brands: [{ name: 'Secretbrand', keywords: ['secretbrand'], domains: [] }],
  });
  const uses = [
    attackRelationship(heron, 'uses', kit),
    attackRelationship(heron, 'uses', technique),
  ];
  await importAll(
    user,
    'secret.json',
    bundleOf({ ...heron, aliases: ['Secretalias'] }, kit, technique, ...uses),
    [victim('Secretname', { country: 'JP', domain: 'secret.example.com' })],
    signalLine('secret-post', { text: `Slate Heron is at ${SECRET_IP}` }),
    {
      Event: mispEvent(1, {
        info: 'Secret event on Slate Heron, T9001 and CVE-2099-0001',
        Orgc: { name: 'Secret CERT' },
        Attribute: [{ type: 'ip-dst', value: SECRET_IP }],
      }),
    },
  );
  for (const catalogue of Object.keys(EDITABLE_LINKS)) {
    await user.call('POST', `/v0/catalog/${catalogue}`, { name: `Secret of ${catalogue}` });
  }
  await user.call('POST', '/v0/issue/finished_intel', {
    name: 'Secret on Slate Heron',
    iocs: SECRET_IP,
  });
  await addTickets(user);
  await addExposure(user);

  await user.call('POST', '/v0/suppliers', { name: 'Secret', domains: ['secret.example.com'] });
  await user.call('POST', '/v0/saved_searches', { name: 'Secret', search: { q: 'secret' } });
  await user.call('POST', '/v0/queue/views', { name: 'Secret', query: 'q=secret' });
  await user.call('POST', '/v0/queue/shift/end');
  await user.call('PUT', '/v0/drafts/secret-1', { content: 'Secret' });
  await user.fetch('/v0/drafts/secret-1/files', { method: 'PUT', body: formWith('Secret') });
  await workIsDone(user);
}

async function addExposure(user: Visitor) {
  const brands = [{ name: 'Secretbrand', domains: ['secret.example.com'] }];
  await user.call('PUT', '/v0/profile', { brands });
  const port = nmapPort(443, '<service product="Bastionware EdgeGate"/>');
  const scan = nmapRun({ day: '2026-03-01' }, nmapHost('secret.example.com', SECRET_IP, port));
  const form = formWith('secret@secret.example.com:pw');
  form.append('files', new File([scan], 'secret.xml'));
  await user.fetch('/v0/imports', { method: 'POST', body: form });
  await workIsDone(user);
}

async function addTickets(user: Visitor) {
  const [detected] = (await user.call('GET', '/v0/issue/incidents?filter=Secretname')).data;
  await user.call('PATCH', `/v0/issue/incidents/${detected.id}`, {
    status: 'resolved',
    reason: 'false_positive',
    suppress: 'client',
    note: 'Secret',
    change_id: SECRET_CHANGE,
  });
  const alert = await user.call('POST', '/v0/issue/incidents', { name: 'Secret', iocs: SECRET_IP });
  for (const tracker of ['takedowns', 'rfis', 'support']) {
    const form = formWith('Secret');
    form.set(
      'request',
      JSON.stringify({ name: 'Secret', description: 'Secret', ticket_id: alert.id }),
    );
    await user.fetch(`/v0/issue/${tracker}`, { method: 'POST', body: form });
  }
}
