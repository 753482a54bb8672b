import { identityFields, type Identity, type Leak } from '#shared/api/identities.ts';
import type { Signal } from '#shared/api/signals.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { highestPriority, type Priority } from '#shared/priority.ts';
import { unique } from '#shared/words.ts';
import { identities } from '../collections/exposure.ts';
import { mailDomainOf, siteOf } from '../formats/credentials/login.ts';
import { latest } from '../formats/format.ts';
import { assertVersion, fieldsOf, getRecord, saveRecord, type Fields } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import { OwnRecords } from './own-records.ts';

const GRAVEST_FIRST: Leak['novelty'][] = ['new', 'after_reset', 'seen_before', 'no_password'];

type Account = Pick<Identity, 'name' | 'username' | 'kind'>;
type History = Pick<Identity, 'kind' | 'leaks' | 'reset_at'>;

/** Adds credential signals to the accounts that they concern. A signal is added only once. */
export function recordLeaks(
  view: View,
  signals: Signal[],
  { ownDomains, startedAt }: { ownDomains: string[]; startedAt: string },
): void {
  const records = new OwnRecords(view, identities, identityFields);
  const concerned = signals.flatMap((signal) => {
    const account = accountOf(signal, ownDomains);
    return account ? [{ account, signal }] : [];
  });
  for (const [name, same] of Map.groupBy(concerned, ({ account }) => account.name)) {
    const known = records.find(name);
    const { kind = 'site_user', username } = same[0]?.account ?? {};
    const history = { kind, leaks: [...(known?.leaks ?? [])], reset_at: known?.reset_at ?? null };
    const oldestFirst = same
      .map(({ signal }) => signal)
      .filter(({ id }) => !history.leaks.some((leak) => leak.signal_id === id))
      .toSorted((first, second) => first.timestamp.localeCompare(second.timestamp));
    if (oldestFirst.length === 0 && kind === known?.kind) continue;
    for (const signal of oldestFirst) history.leaks.push(leakOf(signal, history, startedAt));
    const record = { created_at: startedAt, ...known, name, identity: name, username };
    records.save(name, { ...record, ...summaryOf(history), updated_at: startedAt });
  }
}

export function markPasswordReset(
  view: View,
  id: string,
  { isReset, version }: { isReset: boolean; version: number | undefined },
): void {
  const row = getRecord(view, identities, id);
  assertVersion(row, version);
  const identity = identityFields.parse(fieldsOf(row));
  const now = new Date().toISOString();
  saveRecord(view.db, identities, row, {
    ...identity,
    ...summaryOf({ ...identity, reset_at: isReset ? now : null }),
    reset_by: isReset ? view.principal.name : null,
    updated_at: now,
  });
}

export function isAlarming({ novelty }: Leak): boolean {
  return novelty === 'new' || novelty === 'after_reset';
}

export function priorityOfLeaks(kind: Identity['kind'], leaks: Leak[]): Priority {
  const priorities = leaks.map(({ novelty, risk_type: risk }): Priority => {
    if (novelty === 'after_reset') return 'medium';
    if (risk === 'admin_account') return 'critical';
    if (kind === 'staff') return risk ? 'critical' : 'high';
    return risk ? 'high' : 'medium';
  });
  return highestPriority(priorities) ?? 'low';
}

/** An address is one account everywhere, but "admin" is another account on each site. */
function accountOf(signal: Signal, ownDomains: string[]): Account | undefined {
  const isOwn = (host = ''): boolean => ownDomains.some((domain) => isWithinDomain(host, domain));
  const names = [signal.credential?.username, ...signal.attributes.email].flatMap(
    (name) => name ?? [],
  );
  const username = (names.find((name) => mailDomainOf(name)) ?? names[0])?.toLowerCase();
  if (!username) return undefined;
  const mailDomain = mailDomainOf(username);
  if (isOwn(mailDomain)) return { name: username, username, kind: 'staff' };
  const site = hostOf(signal);
  if (!isOwn(site)) return undefined;
  return { name: mailDomain ? username : `${username} on ${site}`, username, kind: 'site_user' };
}

function hostOf({ credential }: Signal): string | undefined {
  const stated = [credential?.url, credential?.hostname].map((text) => siteOf(text ?? '')?.host);
  return stated.find(Boolean) ?? undefined;
}

function leakOf(signal: Signal, history: History, startedAt: string): Leak {
  const { credential, timestamp } = signal;
  const leak = {
    signal_id: signal.id,
    url: credential?.url ?? null,
    site: hostOf(signal) ?? null,
    leaked_password: credential?.leaked_password ?? null,
    hash: credential?.hash ?? null,
    risk_type: credential?.risk_type ?? null,
    source: signal.author ?? signal.catalog.source ?? signal.tags[0] ?? null,
    tlp: signal.tlp,
    leaked_at: timestamp,
    undated: signal.undated,
    recorded_at: startedAt,
  };
  return { ...leak, novelty: noveltyOf(leak, history) };
}

/** A password that came masked is known only by its mask. */
function passwordOf(leak: Pick<Leak, 'hash' | 'leaked_password'>): string | null {
  return leak.hash ?? leak.leaked_password;
}

function noveltyOf(leak: Omit<Leak, 'novelty'>, { leaks, reset_at }: History): Leak['novelty'] {
  const password = passwordOf(leak);
  if (!password) return 'no_password';
  const same = leaks.filter((earlier) => passwordOf(earlier) === password);
  if (same.length === 0) return 'new';
  if (!reset_at || leak.leaked_at <= reset_at) return 'seen_before';
  const isKnownSince = same.some(
    (earlier) => isAlarming(earlier) && earlier.recorded_at > reset_at,
  );
  return isKnownSince ? 'seen_before' : 'after_reset';
}

function summaryOf({ kind, leaks, reset_at }: History): Fields {
  const passwords = unique(leaks.flatMap((leak) => passwordOf(leak) ?? []));
  const unhandled = leaks.filter((leak) => leak.recorded_at > (reset_at ?? ''));
  const isExposed = unhandled.some(isAlarming);
  const newest = leaks.filter(({ recorded_at }) => recorded_at === leaks.at(-1)?.recorded_at);
  const dates = leaks.map(({ leaked_at }) => leaked_at);
  const calmStatus = reset_at ? 'reset' : 'address_only';
  return {
    kind,
    leaks,
    reset_at,
    status: isExposed ? 'exposed' : calmStatus,
    priority: isExposed
      ? priorityOfLeaks(kind, reset_at ? unhandled.filter(isAlarming) : leaks.filter(passwordOf))
      : 'low',
    leak_count: leaks.length,
    password_count: passwords.length,
    latest_novelty: GRAVEST_FIRST.find((novelty) =>
      newest.some((leak) => leak.novelty === novelty),
    ),
    sites: unique(leaks.flatMap(({ site }) => site ?? [])),
    risk_types: unique(leaks.flatMap(({ risk_type }) => risk_type ?? [])),
    first_seen_at: dates.toSorted()[0],
    last_seen_at: latest(dates),
  };
}
