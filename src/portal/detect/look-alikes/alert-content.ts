import { strictestTlp } from '#shared/api/basics.ts';
import type { HostCheck } from '#shared/api/host-checks.ts';
import type { AbuseContact, Evidence, Subject } from '#shared/api/tickets.ts';
import { unicodeOf } from '#shared/host-name.ts';
import { distinctSubjects } from '#shared/subjects.ts';
import { countOf, unique } from '#shared/words.ts';
import { LOOK_ALIKE_RULE, type KnownLookAlike, type Sighting } from '../../store/look-alikes.ts';
import { evidenceOf } from '../evidence.ts';
import type { Finding } from '../rule.ts';
import { dangersOf, gradeOf } from './grades.ts';

/** The alert or finding for one campaign: its worst host, the others, and how many there are. */
export function contentOf(
  worst: KnownLookAlike,
  others: KnownLookAlike[] = [],
  total = others.length + 1,
): Finding['content'] & { rule: string; abuse_contacts: AbuseContact[] } {
  const { sighting } = worst;
  const all = [worst, ...others];
  const sightings = all.map((known) => known.sighting);
  const { label, ...grade } = gradeOf(worst);
  const more = total > 1 ? ` and ${countOf(total - 1, 'more host')}` : '';
  const [firstSeen = sighting.seenAt] = sightings.map(({ seenAt }) => seenAt).toSorted();
  return {
    ...grade,
    rule: LOOK_ALIKE_RULE,
    name: `${label} ${sighting.brand}: ${sighting.host}${more}`,
    description: total > 1 ? describeCampaign(sighting, all.length, total) : null,
    category: 'Brand protection',
    reasons: [...newsOf(worst), ...sighting.reasons],
    group: `Look-alikes of ${sighting.brand}`,
    subjects: distinctSubjects(sightings.map(subjectOf)),
    evidence: [...sightingEvidence(sighting), ...(worst.check ? checkEvidence(worst.check) : [])],
    iocs: unique(all.flatMap(indicatorsOf)).join('\n'),
    abuse_contacts: all.flatMap((known) => contactOf(known) ?? []),
    signal_id: sighting.signalId,
    tlp: strictestTlp(sightings.map(({ tlp }) => tlp)),
    published_at: firstSeen,
  };
}

/** Calling a look-alike domain our own covers its subdomains. One on another's domain covers itself. */
export function subjectOf({ isWholeDomain, domain, host }: Sighting): Subject {
  return { kind: 'host', value: isWholeDomain ? domain : host };
}

function describeCampaign({ host }: Sighting, listed: number, total: number): string {
  return [
    `${countOf(total, 'host')} share a domain or a naming pattern.`,
    `The reasons and evidence are those of the most dangerous, ${host}.`,
    listed < total && `The ${countOf(listed, 'most dangerous host')} are listed as indicators.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function newsOf(known: KnownLookAlike): string[] {
  const { listing, brand } = known.sighting;
  const kind = listing?.namesBrand ? `a page that imitates ${brand}` : 'phishing';
  return [
    known.earlierAlertId !== null &&
      `Alert #${known.earlierAlertId} was resolved, and there is new evidence since.`,
    listing && `It is listed as ${kind} (${listing.source}).`,
    dangersOf(known).includes('mail') && 'It has mail records, so it is set up for e-mail.',
  ].filter((line) => typeof line === 'string');
}

function indicatorsOf({ sighting: { host, listing } }: KnownLookAlike): string[] {
  return listing?.url ? [host, listing.url] : [host];
}

function sightingEvidence({ host, score, seenAt, listing, certificate }: Sighting): Evidence[] {
  const shown = unicodeOf(host);
  return evidenceOf([
    ['Host', host],
    ['Shown as', shown === host ? null : shown],
    ['Score', `${score} of 100`],
    ['First seen', seenAt, 'time'],
    ['Listed as phishing', listing?.date, 'time'],
    ['Certificate', certificate?.details],
  ]);
}

/** It leaves out when the check ran, or each check would count as news. */
function checkEvidence({ dns, domain, network, rdap_problem: problem }: HostCheck): Evidence[] {
  return evidenceOf([
    ['DNS', dns.problem ? `${dns.status} (${dns.problem})` : dns.status],
    ['Addresses', dns.addresses.join(', ')],
    ['Mail servers', dns.mail_servers.join(', ')],
    ['Registrar', domain?.provider],
    ["Registrar's abuse contact", domain?.abuse_email],
    ['Registered', domain?.registered_at, 'day'],
    ['Expires', domain?.expires_at, 'day'],
    ['Domain status', domain?.statuses.join(', ')],
    ['Name servers', domain?.name_servers.join(', ')],
    ['Network', network?.provider],
    ["Network's abuse contact", network?.abuse_email],
    ['RDAP', problem && `could not check (${problem})`],
  ]);
}

function contactOf({ sighting, check }: KnownLookAlike): AbuseContact | undefined {
  return check ? abuseContactIn(check, sighting.isWholeDomain) : undefined;
}

/** A registrar can suspend a look-alike domain. One page on another's domain is for its host. */
export function abuseContactIn(
  { host, domain, network }: HostCheck,
  isWholeDomain: boolean,
): AbuseContact | undefined {
  const parties = isWholeDomain ? [domain, network] : [network, domain];
  const party = parties.find((each) => each?.abuse_email) ?? parties.find((each) => each?.provider);
  return party ? { host, provider: party.provider, abuse_email: party.abuse_email } : undefined;
}
