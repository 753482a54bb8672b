import type { BrandMatch } from '#shared/api/brand.ts';
import { LIMITS } from '#shared/limits.ts';
import { HELD_OUT_MONTH, labelledBrands, phishingHosts } from '../support/labelled-hosts.ts';
import { popularHosts, TUNING_MONTH } from '../support/labelled-hosts.ts';
import { TestPortal } from '../support/test-portal.ts';

type Match = Pick<BrandMatch, 'host' | 'brand'>;
type Check = (hosts: string[]) => Promise<Match[]>;

/** The baseline: a keyword anywhere in the name, own domains aside. */
async function bySubstring(hosts: string[]) {
  return labelledBrands().flatMap(({ name, keywords, domains }) =>
    hosts
      .filter((host) => keywords.some((keyword) => host.includes(keyword)))
      .filter((host) => !domains.some((own) => `.${host}`.endsWith(`.${own}`)))
      .map((host) => ({ host, brand: name })),
  );
}

function countHosts(matches: Match[]) {
  return new Set(matches.map(({ host }) => host)).size;
}

async function scoreOn(check: Check, files: string[]) {
  const labels = phishingHosts(...files);
  const matches = await check([...labels.keys()]);
  const wrong = matches.filter(({ host, brand }) => !labels.get(host)?.has(brand));
  const pairs = [...labels.values()].reduce((sum, spoofed) => sum + spoofed.size, 0);
  return {
    pairs,
    hosts: labels.size,
    found: matches.length - wrong.length,
    wrong: countHosts(wrong),
  };
}

async function phishingRows(check: Check, name: string, files: string[], targets?: number[]) {
  const [ours, baseline] = [await scoreOn(check, files), await scoreOn(bySubstring, files)];
  const [leastFound = 0, mostWrong = Infinity] = targets ?? [];
  return [
    {
      measure: `Pairs found, ${name}`,
      of: ours.pairs,
      result: ours.found,
      substring: baseline.found,
      target: targets ? `≥ ${leastFound}` : '',
      met: ours.found >= leastFound,
    },
    {
      measure: `Hosts on the wrong brand, ${name}`,
      of: ours.hosts,
      result: ours.wrong,
      substring: baseline.wrong,
      target: targets ? `≤ ${mostWrong}` : '',
      met: ours.wrong <= mostWrong,
    },
  ];
}

async function popularRow(check: Check) {
  const hosts = popularHosts();
  const result = countHosts(await check(hosts));
  const substring = countHosts(await bySubstring(hosts));
  const measure = 'Popular names flagged';
  return { measure, of: hosts.length, result, substring, target: '≤ 15', met: result <= 15 };
}

async function speedRow(check: Check) {
  const real = [...popularHosts(), ...phishingHosts(TUNING_MONTH, HELD_OUT_MONTH).keys()];
  const hosts = Array.from(
    { length: LIMITS.brandHosts },
    (_, at) => `n${at}.${real[at % real.length]}`,
  );
  const start = performance.now();
  await check(hosts);
  const result = Math.round(performance.now() - start);
  return { measure: 'The largest check (ms)', of: hosts.length, result };
}

/** Scores `POST brand/check` on JPCERT/CC's labels and on lists of popular names. */
export async function brands() {
  const portal = await TestPortal.open();
  try {
    await portal.call('PUT', 'profile', { brands: labelledBrands() });
    const check: Check = async (hosts) =>
      (await portal.call('POST', 'brand/check', { hosts })).data;
    return [
      ...(await phishingRows(check, 'August', [TUNING_MONTH])),
      ...(await phishingRows(check, 'September', [HELD_OUT_MONTH])),
      ...(await phishingRows(check, 'both', [TUNING_MONTH, HELD_OUT_MONTH], [1100, 20])),
      await popularRow(check),
      await speedRow(check),
    ];
  } finally {
    await portal.close();
  }
}
