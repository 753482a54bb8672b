import { expect, test } from 'vitest';
import { cluster, clusterValue } from '../support/invented-catalogues.ts';
import { victim } from '../support/invented-data.ts';
import { freshPortal } from '../support/test-portal.ts';

const FINISHED = 'issue/finished_intel';
const ACTORS = 'catalog/threat_actors';

async function portalWithActor() {
  const portal = await freshPortal();
  await portal.import(cluster('threat-actor', [clusterValue('Slate Heron')]));
  return { portal, related: [(await portal.only(ACTORS)).id] };
}

test('a summary is the filtered total and aggregations', async () => {
  const { portal, related } = await portalWithActor();
  await portal.import([victim('Northwind'), victim('Contoso')]);
  await portal.call('POST', FINISHED, { name: 'Linked', related });
  await portal.call('POST', FINISHED, { name: 'Plain' });

  expect(await portal.get('signals/summary?filter=Northwind')).toMatchObject({ total: 1 });
  expect(await portal.get('issue/takedowns/summary')).toMatchObject({ total: 0 });
  expect(await portal.get(`${FINISHED}/summary?agg=threat_actors`)).toMatchObject({
    total: 2,
    aggregations: { threat_actors: [{ name: 'Slate Heron', count: 1 }] },
  });
});

test('populate_catalog tells the reports that link to the catalogues', async () => {
  const { portal, related } = await portalWithActor();
  await portal.call('POST', FINISHED, { name: 'Linked', related });
  await portal.call('POST', FINISHED, { name: 'Plain' });

  expect(await portal.names(FINISHED, 'populate_catalog:true')).toEqual(['Linked']);
  expect(await portal.names(FINISHED, 'populate_catalog:false')).toEqual(['Plain']);
});

test("an actor's iocs come from the reports that name it, and never another client's", async () => {
  const { portal, related } = await portalWithActor();
  const other = await portal.asNewClient('Contoso');
  await portal.call('POST', FINISHED, { name: 'One', related, iocs: '198.51.100.1' });
  await portal.call('POST', FINISHED, { name: 'Again', related, iocs: '198.51.100.1' });
  await portal.call('POST', FINISHED, { name: 'Unrelated', iocs: '198.51.100.2' });
  await other.call('POST', FINISHED, { name: 'Theirs', related, iocs: '198.51.100.3' });

  expect((await portal.only(ACTORS, '', 'iocs')).iocs).toBe('198.51.100.1');
  expect((await other.only(ACTORS, '', 'iocs')).iocs).toBe('198.51.100.3');
});

test("an actor's iocs stop at 1,000", async () => {
  const { portal, related } = await portalWithActor();
  const hashes = Array.from({ length: 1001 }, (_, at) => `${at}`.padStart(32, 'abcdef'));
  await portal.call('POST', FINISHED, { name: 'Many', related, iocs: hashes.join('\n') });
  expect((await portal.only(ACTORS, '', 'iocs')).iocs.split('\n')).toHaveLength(1000);
});
