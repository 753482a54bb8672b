import { expect, test } from 'vitest';
import { totalCounts } from '#shared/api/tasks.ts';
import { hasRealData, IMPORTABLE_FOLDERS } from '../support/real-data.ts';
import { freshPortal } from '../support/test-portal.ts';

test.skipIf(!hasRealData)(
  'all the real data loads together, and a second pass changes nothing',
  { timeout: 600_000 },
  async () => {
    const portal = await freshPortal();
    await portal.call('PUT', 'profile', { technologies: ['Fortinet'] });
    const reports = await portal.importPaths(...IMPORTABLE_FOLDERS);

    const refusals = reports.flatMap(({ file, error }) =>
      error ? [[file.split('/')[0], error.code]] : [],
    );
    // A JSON schema, a licence, a list of brands and the STIX 1 package.
    expect(refusals).toEqual([
      ['cisa-kev', 'UnknownFormat'],
      ['mitre-attack', 'UnknownFormat'],
      ['phishing', 'UnknownFormat'],
      ['stix-talos', 'BadFile'],
    ]);
    expect(await portal.total('catalog/attcks', 'status:live')).toBe(691);
    expect(await portal.total('catalog/vulnerabilities', 'known_exploited:true')).toBe(1627);
    expect(await portal.total('issue/incidents')).toBe(26);

    const { latest } = await portal.get('changes');
    expect(totalCounts(await portal.importPaths(...IMPORTABLE_FOLDERS))).toMatchObject({
      added: 0,
      updated: 0,
    });
    const { data } = await portal.get('changes', { since: latest });
    expect(data.filter(({ collection }) => collection !== 'tasks')).toEqual([]);
  },
);
