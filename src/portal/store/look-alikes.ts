// What is known about each look-alike host, and which alert tells of it.
import type { Tlp } from '#shared/api/basics.ts';
import { hostCheckSchema, type HostCheck } from '#shared/api/host-checks.ts';
import type { Traits } from '../brand/campaigns.ts';
import { alerts } from '../collections/tickets.ts';
import type { View } from './scope.ts';
import { sql, type Sql } from './sql.ts';

/** What one or more signals say about a host that imitates a brand. */
export interface Sighting extends Traits {
  brand: string;
  host: string;
  isSharedHosting: boolean;
  score: number;
  reasons: string[];
  seenAt: string;
  signalId: string;
  sourceIds: number[];
  tlp: Tlp | null;
  listing?: { source: string; date: string; url: string | null; namesBrand: boolean };
  certificate?: { date: string; details: string | null };
}

export type Danger = 'mail' | 'phishing';

export interface KnownLookAlike {
  sighting: Sighting;
  check: HostCheck | null;
  /** Those that it had when it was last filed, so that a new one can be told. */
  dangers: Danger[];
  alertId: number | null;
  /** The resolved alert that its present one follows up. */
  earlierAlertId: number | null;
}

interface Row extends Pick<KnownLookAlike, 'alertId' | 'earlierAlertId'> {
  data: string;
  checked: string | null;
}

export const LOOK_ALIKE_RULE = 'look-alike';

/** Its finding's identity, and that of an alert that it was the first host of. */
export function lookAlikeIdentity({ brand, host }: Sighting): string {
  return `${LOOK_ALIKE_RULE}:${brand}/${host}`;
}

export function findLookAlike(view: View, sighting: Sighting): KnownLookAlike | undefined {
  return select(view, sql`l.host = ${sighting.host} AND l.brand = ${sighting.brand}`)[0];
}

export function lookAlikesAt(view: View, host: string): KnownLookAlike[] {
  return select(view, sql`l.host = ${host}`);
}

/** The most dangerous first. */
export function lookAlikesOfAlert(view: View, alertId: number, limit: number): KnownLookAlike[] {
  return select(view, sql`l.alert_id = ${alertId} ORDER BY l.rank DESC, l.host LIMIT ${limit}`);
}

/** Those that have an alert, whatever its status: first the never checked, then the longest ago. */
export function alertedLookAlikes(view: View, limit: number): KnownLookAlike[] {
  return select(
    view,
    sql`l.alert_id IS NOT NULL ORDER BY c.checked_at, l.rank DESC LIMIT ${limit}`,
  );
}

export function countLookAlikes({ db, principal }: View, alertId: number): number {
  return db.one<{ count: number }>(sql`
    SELECT count(*) AS count FROM look_alikes
    WHERE owner = ${principal.clientId} AND alert_id = ${alertId}`).count;
}

export function saveLookAlike({ db, principal }: View, known: KnownLookAlike, rank: number): void {
  const { sighting, dangers, alertId, earlierAlertId } = known;
  db.run(sql`
    INSERT OR REPLACE INTO look_alikes
      (owner, host, brand, identity, domain, pattern, rank, alert_id, earlier_alert_id, data)
    VALUES (${principal.clientId}, ${sighting.host}, ${sighting.brand},
      ${lookAlikeIdentity(sighting)}, ${sighting.domain}, ${sighting.pattern}, ${rank}, ${alertId},
      ${earlierAlertId}, ${JSON.stringify({ sighting, dangers })})`);
}

/**
 * The alert of a host's campaign: the latest on its domain, or one on its pattern that is still in
 * the queue. A new domain must not hide in an alert that is resolved, or waiting on a takedown.
 */
export function campaignAlertOf(
  view: View,
  { brand, domain, pattern }: Sighting,
): number | undefined {
  return (
    latestAlert(view, sql`l.brand = ${brand} AND l.domain = ${domain}`) ??
    latestAlert(
      view,
      sql`l.brand = ${brand} AND l.pattern = ${pattern} AND r.status IN ('new', 'acknowledged')`,
    )
  );
}

export function openFollowUpOf(view: View, alertId: number): number | undefined {
  return latestAlert(view, sql`l.earlier_alert_id = ${alertId} AND r.status != 'resolved'`);
}

/** A suppression that is removed raises its findings itself, and their hosts learn of it here. */
export function adoptReleasedAlerts({ db, principal }: View): void {
  db.run(sql`
    UPDATE look_alikes AS l SET alert_id = r.id FROM records r
    WHERE l.owner = ${principal.clientId} AND l.alert_id IS NULL AND r.identity = l.identity
      AND r.collection = ${alerts.name} AND r.owner = l.owner AND r.listed`);
}

function latestAlert({ db, principal }: View, condition: Sql): number | undefined {
  return db.ids(sql`
    SELECT r.id FROM look_alikes l CROSS JOIN records r ON r.id = l.alert_id
    WHERE l.owner = ${principal.clientId} AND r.listed AND ${condition}
    ORDER BY l.alert_id DESC LIMIT 1`)[0];
}

function select({ db, principal }: View, condition: Sql): KnownLookAlike[] {
  const rows = db.all<Row>(sql`
    SELECT l.data, l.alert_id AS alertId, l.earlier_alert_id AS earlierAlertId, c.data AS checked
    FROM look_alikes l LEFT JOIN host_checks c ON c.owner = l.owner AND c.host = l.host
    WHERE l.owner = ${principal.clientId} AND ${condition}`);
  return rows.map(({ data, checked, ...alertIds }) => ({
    ...JSON.parse(data),
    ...alertIds,
    check: checked === null ? null : hostCheckSchema.parse(JSON.parse(checked)),
  }));
}
