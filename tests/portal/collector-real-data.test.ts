import { describe, expect, test } from 'vitest';
import { collectorListSchema } from '#shared/api/collectors.ts';
import { collectingPortal } from '../support/collecting.ts';
import { realBytes, replayPublicServices, SERVICES } from '../support/public-services.ts';
import { hasRealData } from '../support/real-data.ts';
import { FAULTS } from '../support/replay-server.ts';

describe.skipIf(!hasRealData)('with the real data', () => {
  test('leak sites: polls overlap, history comes a month a minute, and a gap is filled', async () => {
    const { server, portal, collect, waits } = await collectingPortal();
    replayPublicServices(server);
    server.fail(SERVICES.recentVictims, FAULTS.gatewayAsSuccess);
    await collect('leak-sites', { months: 2 });
    expect(server.askedOf(SERVICES.victimsByMonth)).toHaveLength(2);
    expect(waits).toEqual([2000, 61_000]);

    server.serve(SERVICES.recentVictims, realBytes('ransomware-live/recentvictims-poll-b.json'));
    await collect('leak-sites');
    expect(await portal.total('signals')).toBe(97 + 95 - 54);
    expect(server.askedOf(SERVICES.victimsByMonth)).toHaveLength(2);

    server.serve(SERVICES.recentVictims, [
      { victim: 'Kestrel', group: 'akira', discovered: '2026-03-01T10:00:00Z' },
    ]);
    await collect('leak-sites');
    expect(server.askedOf(SERVICES.victimsByMonth).length).toBeGreaterThan(2);
  });

  test('the public set starts with KEV, and leaves out those declined', async () => {
    const { server, portal } = await collectingPortal({ isScheduled: true });
    replayPublicServices(server);
    await portal.call('PUT', 'profile', { brands: [{ name: 'Example' }] });
    await portal.call(
      'POST',
      'collectors/public?except=attack,misp-galaxies,misp-feeds,leak-sites,hibp',
    );
    const { data } = collectorListSchema.parse(await portal.get('collectors'));
    const on = data.filter(({ enabled }) => enabled);
    expect(on).toHaveLength(6);
    expect(on.flatMap(({ last_error: error }) => error ?? [])).toEqual([]);
    expect(on.every(({ health }) => health === 'healthy')).toBe(true);
    expect(server.askedOf(SERVICES.attack)).toEqual([]);
    expect(server.asked[0]?.path).toBe(SERVICES.kev);
  });

  test('a MISP feed fetches only the events that it lacks', async () => {
    const { server, portal, collect } = await collectingPortal();
    replayPublicServices(server);
    const missing = `${SERVICES.infoblox}6c1c6c4f-5cde-474f-bb69-8e5b8b041f81.json`;
    server.fail(missing, { status: 404 });
    expect((await collect('misp-feeds')).health).toBe('partial');
    server.asked.length = 0;
    expect((await collect('misp-feeds')).health).toBe('healthy');
    const asked = server.askedOf(SERVICES.infoblox).map((each) => each.path);
    expect(asked).toEqual([`${SERVICES.infoblox}manifest.json`, missing]);
    expect(await portal.total('issue/raw_intel')).toBe(12);
  });

  test('a breach is a signal with its domain, dated by when it became known', async () => {
    const { server, portal, collect } = await collectingPortal();
    replayPublicServices(server);
    expect((await collect('hibp')).last_counts).toMatchObject({ added: 813, skipped: 0 });
    const breach = await portal.only('signals', 'title:000webhost');
    expect(breach).toMatchObject({
      category: 'breach',
      timestamp: '2015-10-26T23:35:45.000Z',
      attributes: { hostname: ['000webhost.com'] },
    });
    expect(breach.summary).toContain('Breached on 2015-03-01. 14,936,670 accounts.');
    expect(breach.text).not.toContain('<a');
    expect(await portal.total('signals', 'tags:fabricated')).toBe(3);
  });
});
