import { randomUUID } from 'node:crypto';
import { NODATA, NOTFOUND, Resolver } from 'node:dns/promises';
import type { DnsAnswer } from '#shared/api/host-checks.ts';
import { textOf } from '#shared/properties.ts';

export const NO_ANSWER = 'the resolver did not answer';

const PROBLEMS: Record<string, string> = {
  ESERVFAIL: 'SERVFAIL',
  EREFUSED: 'the resolver refused',
  ECONNREFUSED: NO_ANSWER,
  ETIMEOUT: NO_ANSWER,
};
/** What a filtering resolver answers in place of a name's real address. */
const BLOCKED = new Set(['0.0.0.0', '::']);
const NOTHING = { problem: null, addresses: [], mail_servers: [] };

interface Reply {
  values: string[];
  /** The name does not exist, as opposed to having no record of this type. */
  isUnknown?: boolean;
  problem?: string;
}

/** An empty address means the system's own resolvers. It throws if the address is not one. */
export function resolverAt(address: string): Resolver {
  const resolver = new Resolver({ timeout: 2000, tries: 2 });
  if (address) resolver.setServers([address]);
  return resolver;
}

/** Only a definite answer replaces what an earlier check found. */
export async function checkDns(
  resolver: Resolver,
  host: string,
  earlier: DnsAnswer | undefined,
): Promise<DnsAnswer> {
  const failure = (problem: string): DnsAnswer => ({
    ...NOTHING,
    ...earlier,
    status: 'could not check',
    problem,
  });
  const v4 = await replyTo(resolver.resolve4(host));
  if (v4.problem) return failure(v4.problem);
  if (v4.isUnknown) return { ...NOTHING, status: 'not found' };

  const [v6, mail] = await Promise.all([replyTo(resolver.resolve6(host)), mailOf(resolver, host)]);
  const addresses = [...v4.values, ...v6.values];
  if (addresses.some((address) => BLOCKED.has(address))) return failure('the resolver blocks it');
  if (addresses.length + mail.values.length === 0) {
    const problem = v6.problem ?? mail.problem;
    return problem ? failure(problem) : { ...NOTHING, status: 'no address' };
  }

  const madeUp = await answerForMadeUpName(resolver, host, v4, v6);
  if (madeUp.problem) return failure(madeUp.problem);
  const servers = mail.problem ? (earlier?.mail_servers ?? []) : mail.values;
  if (madeUp.values.length === 0) {
    return { status: 'found', problem: null, addresses, mail_servers: servers };
  }
  const own = await withoutInherited(resolver, host, servers);
  if (own.problem) return failure(own.problem);
  return { status: 'wildcard', problem: null, addresses, mail_servers: own.values };
}

/** A wildcard at a host, or anywhere above it, answers for any name under it. */
function answerForMadeUpName(
  resolver: Resolver,
  host: string,
  v4: Reply,
  v6: Reply,
): Promise<Reply> {
  const name = madeUpUnder(host);
  if (v4.values.length > 0) return replyTo(resolver.resolve4(name));
  return v6.values.length > 0 ? replyTo(resolver.resolve6(name)) : mailOf(resolver, name);
}

/** Mail servers that any name beside the host has too are the registry's or the shared host's. */
async function withoutInherited(
  resolver: Resolver,
  host: string,
  servers: string[],
): Promise<Reply> {
  if (servers.length === 0) return { values: [] };
  const { values, problem } = await mailOf(
    resolver,
    madeUpUnder(host.slice(host.indexOf('.') + 1)),
  );
  return { values: servers.filter((server) => !values.includes(server)), problem };
}

function madeUpUnder(name: string): string {
  return `${randomUUID().replaceAll('-', '').slice(0, 16)}.${name}`;
}

async function mailOf(resolver: Resolver, host: string): Promise<Reply> {
  const asked = resolver.resolveMx(host);
  const reply = await replyTo(asked.then((records) => records.map(({ exchange }) => exchange)));
  // "." (RFC 7505) and "localhost" are how a domain says that it takes no mail.
  return { ...reply, values: reply.values.filter((server) => /\w\.\w/.test(server)) };
}

async function replyTo(query: Promise<string[]>): Promise<Reply> {
  try {
    // Resolvers shuffle their answers, and a new order is no change.
    return { values: (await query).map((value) => value.toLowerCase()).toSorted() };
  } catch (error) {
    const code = textOf(error, 'code') ?? 'an unknown fault';
    if (code === NOTFOUND || code === NODATA) return { values: [], isUnknown: code === NOTFOUND };
    return { values: [], problem: PROBLEMS[code] ?? code };
  }
}
