import { expect, test } from 'vitest';
import { collectingPortal } from '../support/collecting.ts';
import { cluster, clusterValue } from '../support/invented-catalogues.ts';
import { attackObject, bundleOf } from '../support/invented-data.ts';
import { SERVICES } from '../support/public-services.ts';
import { FAULTS } from '../support/replay-server.ts';

test('ATT&CK is collected past a gateway error, and not downloaded again unchanged', async () => {
  const { server, portal, collect } = await collectingPortal();
  server.serve(SERVICES.attack, bundleOf(attackObject('intrusion-set', 'G9001', 'Amber Stoat')));
  server.fail(SERVICES.attack, FAULTS.gateway);

  expect((await collect('attack')).last_counts?.added).toBe(1);
  expect(await portal.names('catalog/threat_actors')).toEqual(['Amber Stoat']);
  await collect('attack');
  expect(server.asked.at(-1)?.headers['if-none-match']).toBeDefined();
});

test('a galaxy is collected although the others are missing', async () => {
  const { server, portal, collect } = await collectingPortal();
  const actors = cluster('threat-actor', [clusterValue('Slate Heron')]);
  server.serve(`${SERVICES.galaxies}threat-actor.json`, actors);

  expect(JSON.stringify(await collect('misp-galaxies'))).toContain('404');
  expect(await portal.names('catalog/threat_actors')).toEqual(['Slate Heron']);
});
