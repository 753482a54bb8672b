// Tells whether the victim of a claim or a breach is one of the suppliers, and how surely.
import { getDomainWithoutSuffix } from 'tldts';
import type { Supplier } from '#shared/api/profile.ts';
import type { Signal } from '#shared/api/signals.ts';
import { squash } from '#shared/words.ts';
import { domainOwners, isEverydayName, namingFinder, type Known } from '../namings.ts';
import { claimIn } from '../organisation-match.ts';
import { coreWords } from '../organisation-names.ts';

/** Surest first. A namesake is listed, but raises no alert. */
export type Certainty = 'domain' | 'name' | 'doubtful' | 'namesake';

export type KnownSupplier = Supplier & Known;

export interface Identification {
  supplier: KnownSupplier;
  certainty: Certainty;
  reason: string;
}

export function asKnown(supplier: Supplier): KnownSupplier {
  return { ...supplier, names: [supplier.name] };
}

/** Returns a function that gives each supplier who may be a signal's victim, once. */
export function victimIdentifier(suppliers: KnownSupplier[]): (signal: Signal) => Identification[] {
  const ownersOf = domainOwners(suppliers);
  const byCore = Map.groupBy(suppliers, ({ name }) => coreWords(name).join(''));
  const find = namingFinder(suppliers);

  return (signal) => {
    const { victimCore, hosts, title } = claimIn(signal);
    // In a masked name such as "Acme****", the letters that are left prove nothing.
    const inTitle = find(title.replace(/(?<!\S)\S*\*\S*/g, ' , '));
    const titleDomains = inTitle.filter(({ by }) => by === 'domain').map(({ value }) => value);
    const identifications = [
      ...[...hosts, ...titleDomains].flatMap((host) =>
        ownersOf(host).map(({ owner, domain }) => byDomain(owner, host, domain)),
      ),
      ...((victimCore && byCore.get(victimCore)) || []).map((supplier) => byName(supplier, hosts)),
      ...inTitle
        .filter(({ by, isAmbiguous }) => by === 'name' && !isAmbiguous)
        .map(({ owner }) => byPartOfName(owner, hosts)),
    ];
    const bySupplier = Map.groupBy(identifications, ({ supplier }) => supplier);
    return [...bySupplier.values()].flatMap(([surest]) => surest ?? []);
  };
}

function byDomain(supplier: KnownSupplier, host: string, domain: string): Identification {
  const relation = host === domain ? 'is' : `${host} is part of`;
  const reason = `The victim's domain ${relation} the supplier's domain ${domain}.`;
  return { supplier, certainty: 'domain', reason };
}

function byName(supplier: KnownSupplier, hosts: string[]): Identification {
  const same = `The victim's name is the supplier's name "${supplier.name}"`;
  const isEveryday = isEverydayName(supplier.name);
  const foreign = foreignHost(supplier, hosts);
  if (foreign) {
    const certainty = isEveryday ? 'namesake' : 'doubtful';
    return { supplier, certainty, reason: `${same}, ${butItsDomain(foreign)}` };
  }
  const isShort = /^\w{1,6}$/.test(coreWords(supplier.name).join(' '));
  if (!isEveryday && !isShort) return { supplier, certainty: 'name', reason: `${same}.` };
  const reason = `${same}, but that is a short or common name. It may be a namesake.`;
  return { supplier, certainty: 'doubtful', reason };
}

function byPartOfName(supplier: KnownSupplier, hosts: string[]): Identification {
  const contains = `The victim's name contains the supplier's name "${supplier.name}"`;
  const foreign = foreignHost(supplier, hosts);
  if (foreign)
    return { supplier, certainty: 'namesake', reason: `${contains}, ${butItsDomain(foreign)}` };
  return { supplier, certainty: 'doubtful', reason: `${contains}. It may be a namesake.` };
}

function butItsDomain(host: string): string {
  return `but its domain ${host} is not the supplier's. It may be a namesake.`;
}

/** The victim's domain, if it speaks against this supplier. Another country's ending does not. */
function foreignHost({ domains }: Supplier, hosts: string[]): string | undefined {
  const labels = domains.map(labelOf);
  const isAkin = domains.length === 0 || hosts.some((host) => labels.includes(labelOf(host)));
  return isAkin ? undefined : hosts[0];
}

function labelOf(host: string): string {
  return squash(getDomainWithoutSuffix(host) ?? host);
}
