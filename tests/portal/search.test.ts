import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { searchSchema, type Search } from '#shared/api/searches.ts';
import { filterFor } from '#shared/search/search-filter.ts';
import { SEARCH_TABS, TAB_NAMES, type TabName } from '#shared/search/tabs.ts';
import { TIMEFRAME_PRESETS } from '#shared/search/timeframes.ts';
import { attackObject, bundleOf, kevEntry, kevRelease, victim } from '../support/invented-data.ts';
import { TestPortal } from '../support/test-portal.ts';

let portal: TestPortal;

function filterOf(tab: TabName, q: string, filters: Partial<Search> = {}) {
  return filterFor(tab, searchSchema.parse({ q, ...filters }));
}

function found(tab: TabName, q: string, filters?: Partial<Search>) {
  return portal.names(SEARCH_TABS[tab].path, filterOf(tab, q, filters));
}

function raise(name: string, description = '', priority = 'low') {
  return portal.call('POST', 'issue/incidents/', { name, description, priority });
}

async function idOf(vocabulary: string, name: string): Promise<number> {
  const [first] = await portal.list(`catalog/${vocabulary}`, `name:"${name}"`);
  return first.id;
}

beforeAll(async () => {
  portal = await TestPortal.open();
  await portal.import(
    bundleOf(
      attackObject('intrusion-set', 'G9001', 'Amber Stoat', {
        aliases: ['Group 77'],
        description: 'Works with Slate Heron.',
      }),
      attackObject('intrusion-set', 'G9002', 'Slate Heron', { aliases: ['Group 77', 'Grèbe'] }),
      attackObject('attack-pattern', 'T9001', 'Luring', { description: 'Comes before T9002.' }),
      attackObject('attack-pattern', 'T9002', 'Landing'),
    ),
  );
  await portal.import(
    kevRelease([
      kevEntry('CVE-2026-0001', { dateAdded: '2026-01-05' }),
      kevEntry('CVE-2026-0002', { shortDescription: 'Bypasses the fix for CVE-2026-0001.' }),
    ]),
  );
  await portal.import([
    victim('Larch Clinic'),
    victim('Birch Works', {
      group: 'ashfall',
      country: 'JP',
      activity: 'Manufacturing',
      attackdate: '2026-01-10 09:00:00',
      discovered: '2026-01-10 09:00:00',
      description: '東京都の精密機械メーカーです。',
    }),
  ]);
});
afterAll(() => portal.close());

describe('names', () => {
  test('a shared alias finds both actors', async () => {
    expect(await found('threatactors', 'group 77')).toEqual(['Amber Stoat', 'Slate Heron']);
  });

  test('an alias is found without its accent', async () => {
    expect(await found('threatactors', 'GREBE')).toEqual(['Slate Heron']);
  });

  test('an exact name, T-number or CVE id comes before records that mention it', async () => {
    expect(await found('threatactors', 'slate heron')).toEqual(['Slate Heron', 'Amber Stoat']);
    expect(await found('attcks', 't9002')).toEqual(['Landing', 'Luring']);
    expect(await found('vulnerabilities', 'cve-2026-0001')).toEqual([
      'CVE-2026-0001',
      'CVE-2026-0002',
    ]);
  });

  test('a ticket number comes first, with or without its sign', async () => {
    const { id } = await raise('Original');
    await raise('Copy', `Duplicate of ${id}`, 'critical');
    expect(await found('incidents', `#${id}`)).toEqual(['Original', 'Copy']);
    expect(await found('incidents', `${id}`)).toEqual(['Original', 'Copy']);
  });

  test('a signal is found by its id', async () => {
    const { id, title } = await portal.only('signals', 'larch');
    expect(await found('signals', id)).toEqual([title]);
  });
});

describe('text', () => {
  beforeAll(async () => {
    await raise('Chinese', '我们发现了针对银行的钓鱼网站login.bank.example正在活动');
    await raise('Japanese', '新しいランサムウェアがVPN機器の脆弱性を悪用');
    await raise('Korean', '피싱메일이 발견되었습니다');
    await raise('Pasted', 'Dropped in C:\\Temp\\ by loader(v2, see hxxps://203.0.113[.]9/in');
  });

  test.each([
    ['钓鱼', 'Chinese'],
    ['针对银行', 'Chinese'],
    ['鱼', 'Chinese'],
    ['login.bank[.]example', 'Chinese'],
    ['钓鱼网站login', 'Chinese'],
    ['ランサム', 'Japanese'],
    ['ﾗﾝｻﾑｳｪｱ', 'Japanese'],
    ['VPN機器', 'Japanese'],
    ['脆弱性 悪用', 'Japanese'],
    ['피싱', 'Korean'],
    ['https://203.0.113.9/in', 'Pasted'],
    ['203[.]0[.]113[.]9', 'Pasted'],
    ['C:\\Temp\\', 'Pasted'],
    ['loader(v2', 'Pasted'],
  ])('%s finds the %s alert', async (q, name) => {
    expect(await found('incidents', q)).toEqual([name]);
  });

  test('letters that are not side by side are not a word', async () => {
    expect(await found('incidents', '钓网')).toEqual([]);
  });

  test('a word inside a Japanese signal is found', async () => {
    expect(await found('signals', '精密機械')).toEqual([expect.stringContaining('Birch Works')]);
  });
});

describe('filters', () => {
  const LARCH = [expect.stringContaining('Larch Clinic')];

  test.each(TAB_NAMES)('%s has the field that its timeframe uses', async (tab) => {
    for (const { value: timeframe } of TIMEFRAME_PRESETS) {
      expect(await found(tab, 'absent', { timeframe })).toEqual([]);
    }
  });

  test.each(TAB_NAMES.filter((tab) => tab !== 'ipaddresses'))(
    '%s has the relations that its industry and location use',
    async (tab) => {
      expect(await found(tab, 'absent', { industries: [1], locations: [2] })).toEqual([]);
    },
  );

  test('a timeframe includes all of its last day', async () => {
    expect(await found('signals', '*', { timeframe: '2026-01-11..2026-02-01' })).toEqual(LARCH);
  });

  test("an actor matches through its victims' sector and region", async () => {
    const industries = [await idOf('sectors', 'Health')];
    const locations = [await idOf('countries', 'Europe')];
    const actors = await found('threatactors', '*', { industries, locations });
    expect(actors).toEqual([expect.stringMatching(/cinderlock/i)]);
    expect(await found('signals', '*', { industries, locations })).toEqual(LARCH);
  });

  test('several locations mean any of them, and an OR in the query stays inside them', async () => {
    const britain = await idOf('countries', 'United Kingdom');
    const japan = await idOf('countries', 'Japan');
    expect(await found('signals', '*', { locations: [britain, japan] })).toHaveLength(2);
    expect(await found('signals', 'birch OR larch', { locations: [britain] })).toEqual(LARCH);
  });
});

test.each(['incidents', 'signals', 'threatactors', 'vulnerabilities', 'ipaddresses'] as const)(
  'the %s tab exports all that it lists',
  async (tab) => {
    await portal.call('POST', 'issue/incidents/', { name: 'Scan', iocs: '198.51.100.4' });
    const { path } = SEARCH_TABS[tab];
    const filter = filterOf(tab, '*');
    const { count } = await portal.call('POST', 'exports', { path, filter, format: 'csv' });
    expect(count).toBeGreaterThan(0);
    expect(count).toBe(await portal.total(path, filter));
  },
);
