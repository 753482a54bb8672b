import { ApiError } from '#shared/api-error.ts';
import { profileSchema, type Profile, type ProfileChange } from '#shared/api/profile.ts';
import { periodOf } from '#shared/filter/date-maths.ts';
import { hostNameOf } from '#shared/host-name.ts';
import { unique } from '#shared/words.ts';
import { logChange } from './change-log.ts';
import type { Database } from './database.ts';
import { findTerm, refreshProfileTargets, type Vocabulary } from './profile-targets.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';
import { withSupplierIds } from './supplier-ids.ts';

export function clientIds(db: Database): number[] {
  return db.ids(sql`SELECT id FROM clients ORDER BY id`);
}

export function readProfile({ db, principal }: View): Profile {
  const { profile } = db.one<{ profile: string }>(sql`
    SELECT profile FROM clients WHERE id = ${principal.clientId}`);
  return profileSchema.parse(JSON.parse(profile));
}

export function saveProfile(view: View, change: ProfileChange): Profile {
  const { db, principal } = view;
  const profile = { ...changedProfile(view, change), updated_at: new Date().toISOString() };
  db.run(
    sql`UPDATE clients SET profile = ${JSON.stringify(profile)} WHERE id = ${principal.clientId}`,
  );
  refreshProfileTargets(view, profile);
  logChange(db, { owner: principal.clientId, collection: 'profile' });
  return profile;
}

/** The stored profile with a change applied: ids become names, and omitted keys are kept. */
export function changedProfile(view: View, change: ProfileChange): Profile {
  const { industry_sectors: sectors, locations, technologies, alerts_since: since } = change;
  const stored = readProfile(view);
  const namesIn = (vocabulary: Vocabulary, items: (string | number)[]): string[] =>
    unique(items.map((item) => nameOf(view, vocabulary, item)));
  return {
    ...stored,
    names: unique(change.names ?? stored.names),
    industry_sectors: sectors ? namesIn('sectors', sectors) : stored.industry_sectors,
    locations: locations ? namesIn('countries', locations) : stored.locations,
    technologies: technologies ? namesIn('technologies', technologies) : stored.technologies,
    brands: change.brands?.map(withCleanDomains) ?? stored.brands,
    suppliers: change.suppliers
      ? withSupplierIds(change.suppliers.map(withCleanDomains), stored.suppliers)
      : stored.suppliers,
    alerts_since: since === undefined ? stored.alerts_since : startOf(since),
  };
}

function nameOf(view: View, vocabulary: Vocabulary, item: string | number): string {
  const term = findTerm(view, vocabulary, item);
  if (term) return term.name;
  // A technology can be named before any import mentions it.
  if (vocabulary === 'technologies' && !/^\d+$/.test(String(item))) return String(item);
  throw new ApiError('ValidationError', `"${item}" is not in catalog/${vocabulary}.`);
}

function withCleanDomains<Owner extends { domains: string[] }>(owner: Owner): Owner {
  const domains = owner.domains.map((domain) => {
    const host = hostNameOf(domain);
    if (!host) throw new ApiError('ValidationError', `"${domain}" is not a domain name.`);
    return host;
  });
  return { ...owner, domains: unique(domains) };
}

function startOf(since: string | null): string | null {
  if (since === null) return null;
  const period = periodOf(since, Date.now());
  if (period) return new Date(period.start).toISOString();
  throw new ApiError(
    'ValidationError',
    `alerts_since: "${since}" is not a date such as 2026-01-31.`,
  );
}
