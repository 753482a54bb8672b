import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { sendSampleRequests } from '../../src/main/sample-requests.ts';
import { projectRoot } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

const SAMPLE = path.join(projectRoot, 'resources/sample');

test('the sample files import cleanly, and give each screen something to show', async () => {
  const portal = await freshPortal();
  const reports = await portal.importPaths(path.join(SAMPLE, 'intelligence'));
  expect(reports.filter(({ error, skipped }) => error || skipped > 0)).toEqual([]);
  await portal.call(
    'PUT',
    'profile',
    JSON.parse(readFileSync(path.join(SAMPLE, 'profile.json'), 'utf8')),
  );

  expect(await portal.total('issue/incidents')).toBe(27);
  expect(await portal.total('issue/incidents', 'rule:keyword-watch')).toBe(9);
  expect(await portal.total('issue/incidents', 'supplier_id:*')).toBe(4);
  expect(await portal.total('issue/incidents', 'rule:look-alike')).toBe(5);
  expect(await portal.total('signals', 'vulnerabilities:*')).toBe(1);
  expect(
    await portal.total('issue/raw_intel', 'threat_actors:"Amber Stoat" attcks:T9001.001'),
  ).toBe(1);
  expect(
    await portal.total(
      'issue/finished_intel',
      'relevant:true threat_actors:Cinderlock vulnerabilities:*',
    ),
  ).toBe(1);

  for (const month of ['1-november', '2-december']) {
    const exposure = await portal.importPaths(path.join(SAMPLE, 'exposure', month));
    expect(exposure.filter(({ error, problems }) => error || problems.length > 0)).toEqual([]);
  }
  expect(await portal.total('identities')).toBe(6);
  expect(await portal.names('assets', 'status:gone')).toEqual(['fax.larkfield.example']);
  expect(await portal.names('issue/incidents', 'rule:new-hostname')).toEqual([
    'New host name files.larkfield.example',
  ]);

  await sendSampleRequests(
    async (route, init) => (await portal.fetch(route.replace('/v0/', ''), init)).json(),
    JSON.parse(readFileSync(path.join(SAMPLE, 'requests.json'), 'utf8')),
  );
  expect(await portal.total('issue/takedowns', 'incidents:*')).toBe(2);
  expect(await portal.total('issue/incidents', 'status:pending')).toBe(2);
});
