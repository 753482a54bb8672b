import type { AlertSubcategory } from '#shared/alert-subcategories.ts';
import { PRIORITIES, type Priority } from '#shared/priority.ts';
import type { Danger, KnownLookAlike } from '../../store/look-alikes.ts';

/** Below this, a name with nothing else against it may well be a coincidence. */
const CLEAR_SCORE = 70;

export interface Grade {
  subcategory: AlertSubcategory;
  priority: Priority;
  /** What the alert's title calls it. */
  label: string;
}

export function dangersOf({ sighting, check }: KnownLookAlike): Danger[] {
  const dangers: Danger[] = sighting.listing ? ['phishing'] : [];
  return check?.dns.mail_servers.length ? [...dangers, 'mail'] : dangers;
}

/** The severity table in docs/brand-protection.md. The first row that fits decides. */
export function gradeOf(known: KnownLookAlike): Grade {
  const { listing, certificate, score, isWholeDomain, isSharedHosting } = known.sighting;
  if (listing?.namesBrand) {
    return { subcategory: 'Page Impersonation', priority: 'critical', label: 'Page impersonating' };
  }
  if (listing) {
    return {
      subcategory: 'Potential Phishing Page',
      priority: 'high',
      label: 'Phishing look-alike of',
    };
  }
  if (dangersOf(known).includes('mail')) {
    return {
      subcategory: 'E-Mail Impersonation',
      priority: 'high',
      label: 'Mail-ready look-alike of',
    };
  }
  if (certificate) {
    const subcategory = 'New SSL certificate registered for Lookalike domain';
    return { subcategory, priority: 'medium', label: 'Certificate for a look-alike of' };
  }
  const isDomain = isWholeDomain && !isSharedHosting;
  return {
    subcategory: isDomain ? 'New domain registered' : 'New hostname found',
    priority: score >= CLEAR_SCORE || resolves(known) ? 'medium' : 'low',
    label: 'Look-alike of',
  };
}

/** A failed check keeps the last addresses, and so lowers no priority. */
function resolves({ check }: KnownLookAlike): boolean {
  return check !== null && check.dns.status !== 'wildcard' && check.dns.addresses.length > 0;
}

/** Orders the hosts of a campaign, so that its alert is about the worst. */
export function rankOf(known: KnownLookAlike): number {
  const { listing, certificate, score } = known.sighting;
  const evidence = (listing ? 2 : 0) + (certificate ? 1 : 0);
  return PRIORITIES.indexOf(gradeOf(known).priority) * 10_000 + evidence * 1000 + score;
}
