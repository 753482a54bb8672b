import { strictestTlp } from '#shared/api/basics.ts';
import { identityFields, type Identity, type Leak } from '#shared/api/identities.ts';
import { ownDomainsOf } from '#shared/api/profile.ts';
import { RISK_LABELS } from '#shared/api/signals.ts';
import { isWithinDomain } from '#shared/host-name.ts';
import { countOf, unique } from '#shared/words.ts';
import { identities } from '../../collections/exposure.ts';
import { isAlarming, priorityOfLeaks } from '../../exposure/identities.ts';
import { mailDomainOf } from '../../formats/credentials/login.ts';
import { latest } from '../../formats/format.ts';
import { evidenceOf } from '../evidence.ts';
import { recordFeed } from '../feeds.ts';
import { defineRule, type Finding } from '../rule.ts';

const SHOWN_VALUES = 10;

/** One alert for each import that brings an account a new password, or an old one after a reset. */
export const leakedCredentials = defineRule({
  id: 'leaked-credentials',
  feed: recordFeed(identities, identityFields, ''),
  prepare({ profile }) {
    const ownDomains = ownDomainsOf(profile);
    if (ownDomains.length === 0) return undefined;
    return (identity: Identity) => {
      const reason = whyOwn(identity, ownDomains);
      return reason ? findingsOf(identity, reason) : [];
    };
  },
});

function whyOwn({ username, sites }: Identity, ownDomains: string[]): string | undefined {
  const domainOf = (host = ''): string | undefined =>
    ownDomains.find((domain) => isWithinDomain(host, domain));
  const mailDomain = domainOf(mailDomainOf(username));
  if (mailDomain) return `The account's address is in your domain ${mailDomain}.`;
  const site = sites.find((host) => domainOf(host));
  return site && `It is a login to your site ${site}.`;
}

function findingsOf(identity: Identity, reason: string): Finding[] {
  const imports = [...Map.groupBy(identity.leaks, ({ recorded_at }) => recorded_at).values()];
  return imports.flatMap((leaks, index) => {
    const exposing = leaks.filter(({ novelty }) => novelty !== 'no_password');
    if (exposing.some(isAlarming)) return [leakFinding(identity, exposing, reason)];
    const isNewAddress = index === 0 && identity.kind === 'staff';
    return isNewAddress ? [addressFinding(identity, leaks, reason)] : [];
  });
}

function listed(values: (string | null)[]): string[] {
  return unique(values.flatMap((value) => value ?? [])).slice(0, SHOWN_VALUES);
}

function commonContent(
  { name, username }: Identity,
  leaks: Leak[],
): Omit<Finding['content'], 'name' | 'subcategory' | 'priority' | 'reasons'> {
  const dated = leaks.filter(({ undated }) => !undated).map(({ leaked_at }) => leaked_at);
  const risks = listed(leaks.map(({ risk_type: risk }) => risk && RISK_LABELS[risk]));
  return {
    category: 'Identity',
    evidence: evidenceOf([
      ['Account', name],
      ['Sites', listed(leaks.map(({ url, site }) => url ?? site)).join(', ')],
      ['Risk type', risks.join(', ')],
      ['Leaked', dated.length > 0 ? latest(dated) : null, 'time'],
      ['Source', listed(leaks.map(({ source }) => source)).join(', ')],
    ]),
    iocs: mailDomainOf(username) ? username : '',
    signal_id: leaks[0]?.signal_id,
    tlp: strictestTlp(leaks.map(({ tlp }) => tlp)),
    published_at: latest(leaks.map(({ leaked_at }) => leaked_at)),
  };
}

function leakFinding(identity: Identity, leaks: Leak[], reason: string): Finding {
  const fresh = leaks.filter(({ novelty }) => novelty === 'new').length;
  const news =
    fresh > 0
      ? `The leak has ${countOf(fresh, 'password')} not seen before for this account.`
      : 'A password seen before has leaked again since it was reset. Check that it is not back in use.';
  return {
    key: `${identity.name}/${leaks[0]?.recorded_at}`,
    content: {
      ...commonContent(identity, leaks),
      name: `Credentials of ${identity.name} leaked`,
      subcategory: 'Credentials leak',
      priority: priorityOfLeaks(identity.kind, fresh > 0 ? leaks : leaks.filter(isAlarming)),
      reasons: [reason, news],
      group: identity.kind === 'staff' ? 'Leaked staff logins' : 'Leaked logins to your sites',
    },
    entityIds: [identity.id],
  };
}

/** An address that leaks with its password has the graver alert, and does not need this one too. */
function addressFinding(identity: Identity, leaks: Leak[], reason: string): Finding {
  return {
    key: identity.name,
    content: {
      ...commonContent(identity, leaks),
      name: `${identity.name} is listed in a leak`,
      subcategory: 'New email address',
      priority: 'low',
      reasons: [reason, 'No earlier leak has it, and this one has no password for it.'],
      group: 'Addresses in leaks',
    },
    entityIds: [identity.id],
  };
}
