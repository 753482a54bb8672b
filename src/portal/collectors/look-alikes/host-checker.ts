import type { Resolver } from 'node:dns/promises';
import type { HostCheck } from '#shared/api/host-checks.ts';
import { DAY_MS } from '#shared/durations.ts';
import { readHost } from '../../brand/read-host.ts';
import { DownloadError } from '../http/download-error.ts';
import type { Run } from '../run.ts';
import { checkDns } from './dns.ts';
import type { RdapClient } from './rdap-client.ts';

/** Registries ration their answers, so a backlog is worked off over several runs. */
const RDAP_HOSTS_PER_RUN = 100;
const RDAP_KEEPS_MS = 7 * DAY_MS;

/** Checks hosts during one run. It asks only resolvers and registries, and never a host itself. */
export class HostChecker {
  readonly #run: Run;
  readonly #resolver: Resolver;
  readonly #rdap: RdapClient | undefined;
  #rdapLeft = RDAP_HOSTS_PER_RUN;

  constructor(run: Run, resolver: Resolver, rdap: RdapClient | undefined) {
    this.#run = run;
    this.#resolver = resolver;
    this.#rdap = rdap;
  }

  async resolve(host: string, earlier: HostCheck | undefined): Promise<HostCheck> {
    const dns = await checkDns(this.#resolver, host, earlier?.dns);
    // A cancelled query fails too, and that is no fact about the host.
    this.#run.signal.throwIfAborted();
    const unasked = { domain: null, network: null, rdap_at: null, rdap_problem: null };
    const hasMoved =
      dns.addresses.length > 0 &&
      !dns.addresses.some((address) => earlier?.dns.addresses.includes(address));
    const check = { ...unasked, ...earlier, host, dns, checked_at: new Date().toISOString() };
    return hasMoved ? { ...check, network: null, rdap_at: null } : check;
  }

  async withRdap(check: HostCheck): Promise<HostCheck> {
    const host = readHost(check.host);
    const isFresh = check.rdap_at && Date.now() - Date.parse(check.rdap_at) < RDAP_KEEPS_MS;
    if (!this.#rdap || !host || isFresh || this.#rdapLeft === 0) return check;
    this.#rdapLeft--;

    const [address] = check.dns.addresses;
    const asked = { ...check };
    try {
      // The registrar of a shared host has nothing to do with the sites on it.
      if (!host.isSharedHosting) asked.domain = await this.#rdap.lookUp(host.domain);
      if (address) asked.network = await this.#rdap.lookUp(address);
      return { ...asked, rdap_at: check.checked_at, rdap_problem: null };
    } catch (error) {
      if (!(error instanceof DownloadError) || this.#run.signal.aborted) throw error;
      this.#run.failures.push(error);
      return { ...asked, rdap_problem: error.message.replace(/\.$/, '') };
    }
  }
}
