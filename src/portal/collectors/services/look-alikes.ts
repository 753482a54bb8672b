import { isIP } from 'node:net';
import { z } from 'zod';
import { DNS_STATUSES, type HostCheck } from '#shared/api/host-checks.ts';
import { countOf } from '#shared/words.ts';
import { clientIds } from '../../store/profiles.ts';
import { portalView } from '../../store/scope.ts';
import { defineCollector, HOURLY } from '../collector.ts';
import type { CollectorHost } from '../host.ts';
import { isOnThisMachine } from '../http/addresses.ts';
import { resolverAt } from '../look-alikes/dns.ts';
import { RdapClient } from '../look-alikes/rdap-client.ts';
import { addressSetting, switchSetting, textSetting } from '../settings.ts';

export const lookAlikes = defineCollector({
  name: 'look-alikes',
  title: 'Look-alike checks',
  brings:
    'Registered variations of your domains, and DNS and registration data for look-alike alerts and takedowns.',
  sends:
    "Variations of your domains, look-alike hosts and takedown targets go to the DNS resolver, which asks each name's own servers, so its owner can see the query. Those that matter, and their addresses, go to RDAP registries. No page is ever loaded.",
  terms: 'Each registry sets its own terms and limits for RDAP.',
  followsProfiles: true,
  intervalMinutes: 6 * HOURLY,
  shortestMinutes: HOURLY,
  settings: z.object({
    resolver: textSetting({
      label: 'DNS resolver',
      help: "An IP address, with a port if it is not 53. Empty uses this computer's resolver.",
    }),
    rdap: switchSetting({ label: 'Ask RDAP for registrars and abuse contacts' }, true),
    rdap_address: addressSetting({
      label: 'RDAP address',
      help: "Empty asks each name's own registry, as listed by IANA.",
    }),
  }),
  problemWith: ({ resolver }, host) => problemWithResolver(resolver, host),

  async collect(run, settings) {
    const problem = problemWithResolver(settings.resolver, run.host);
    if (problem) throw new Error(problem);
    // These bring the scoring's tables, which a portal starts without.
    const { checkClient } = await import('../look-alikes/check-client.ts');
    const { HostChecker } = await import('../look-alikes/host-checker.ts');
    const resolver = resolverAt(settings.resolver);
    run.signal.addEventListener('abort', () => resolver.cancel(), { once: true });
    const rdap = settings.rdap ? new RdapClient(run.http, settings.rdap_address) : undefined;

    const checks: HostCheck[] = [];
    for (const owner of clientIds(run.db)) {
      const checker = new HostChecker(run, resolver, rdap);
      checks.push(...(await checkClient(run, portalView(run.db, owner), checker)));
    }
    await run.detect();
    run.note = summaryOf(checks);
    const [first] = checks;
    if (first && checks.every(({ dns }) => dns.problem)) {
      throw new Error(`No name could be checked: ${first.dns.problem}.`);
    }
  },
});

function problemWithResolver(address: string, { mirror }: CollectorHost): string | undefined {
  const url = URL.parse(`dns://${isIP(address) === 6 ? `[${address}]` : address}`);
  const isAddress =
    url &&
    url.href === `dns://${url.host}` &&
    url.port !== '0' &&
    isIP(url.hostname.replace(/^\[|\]$/g, ''));
  if (address && !isAddress) {
    return `"${address}" is not a resolver's address, such as 192.0.2.53 or 192.0.2.53:5353.`;
  }
  // A mirror promises that nothing leaves the machine, and DNS does not pass through it.
  if (mirror && !(url && isAddress && isOnThisMachine(url))) {
    return 'WATCHFLOOR_MIRROR is set, so the resolver must be on this computer.';
  }
  return undefined;
}

function summaryOf(checks: HostCheck[]): string {
  if (checks.length === 0) return 'There is nothing to check until a brand has a domain.';
  const byStatus = Map.groupBy(checks, ({ dns }) => dns.status);
  const counts = DNS_STATUSES.filter((status) => byStatus.has(status)).map(
    (status) => `${status}: ${byStatus.get(status)?.length}`,
  );
  return `Checked ${countOf(checks.length, 'name')} (${counts.join(', ')}).`;
}
