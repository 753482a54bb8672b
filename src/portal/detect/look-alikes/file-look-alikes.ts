// Decides which alert tells of a look-alike host: a new one, its campaign's, or a follow-up.
import { strictestTlp } from '#shared/api/basics.ts';
import { unique } from '#shared/words.ts';
import { alerts, findings } from '../../collections/tickets.ts';
import { alertIn, linkToEntities, openAlert, saveAlert } from '../../store/alerts.ts';
import { isSuppressed } from '../../store/held-findings.ts';
import { readCheck } from '../../store/host-checks.ts';
import * as store from '../../store/look-alikes.ts';
import type { KnownLookAlike, Sighting } from '../../store/look-alikes.ts';
import {
  findByIdentity,
  getRecord,
  reserveRecord,
  saveRecord,
  type RecordRow,
} from '../../store/records.ts';
import type { View } from '../../store/scope.ts';
import { sql } from '../../store/sql.ts';
import { contentSchema, refreshAlert } from '../raise-alerts.ts';
import { contentOf, subjectOf } from './alert-content.ts';
import { dangersOf, rankOf } from './grades.ts';

/** An alert lists this many hosts. Every host is also a finding. */
const LISTED_HOSTS = 1000;

interface Filed {
  alertId: number | null;
  isRaised: boolean;
}

/** Returns how many alerts were raised. */
export function recordSightings(view: View, sightings: Sighting[], since: string | null): number {
  if (sightings.length === 0) return 0;
  const filed = sightings.map((sighting) =>
    fileHost(view, withSighting(view, sighting), sighting.seenAt >= (since ?? '')),
  );
  return rewriteAlerts(view, filed);
}

/** Takes in what a check has stored about some hosts. Returns how many follow-ups were raised. */
export function reviewHosts(view: View, hosts: string[]): number {
  const known = hosts.flatMap((host) => store.lookAlikesAt(view, host));
  const alerted = known.filter(({ alertId }) => alertId !== null);
  return rewriteAlerts(
    view,
    alerted.map((each) => fileHost(view, each, true)),
  );
}

/** Whether a sighting would open an alert of its own, if it is recent enough. */
export function needsAlert(view: View, sighting: Sighting): boolean {
  const alertId =
    store.findLookAlike(view, sighting)?.alertId ?? store.campaignAlertOf(view, sighting);
  return alertId === undefined && !isCovered(view, sighting);
}

function isCovered({ db, principal }: View, sighting: Sighting): boolean {
  return isSuppressed(db, principal.clientId, [subjectOf(sighting)]);
}

function withSighting(view: View, sighting: Sighting): KnownLookAlike {
  const known = store.findLookAlike(view, sighting);
  if (known) return { ...known, sighting: merged(known.sighting, sighting) };
  const check = readCheck(view, sighting.host) ?? null;
  return { sighting, check, dangers: [], alertId: null, earlierAlertId: null };
}

/** The result is the same when the rule reads the same signals again. */
function merged(known: Sighting, next: Sighting): Sighting {
  const { seenAt, signalId } = next.seenAt < known.seenAt ? next : known;
  const isStronger = next.listing?.namesBrand && !known.listing?.namesBrand;
  const isNewer = (next.certificate?.date ?? '') > (known.certificate?.date ?? '');
  return {
    ...next,
    seenAt,
    signalId,
    sourceIds: unique([...known.sourceIds, ...next.sourceIds]),
    tlp: strictestTlp([known.tlp, next.tlp]),
    listing: isStronger ? next.listing : (known.listing ?? next.listing),
    certificate: isNewer ? next.certificate : known.certificate,
  };
}

function fileHost(view: View, known: KnownLookAlike, isDue: boolean): Filed {
  const { db, principal } = view;
  const { sighting } = known;
  const covered = isCovered(view, sighting);
  const { isRaised, ...alertIds } =
    isDue && !covered ? placeOf(view, known) : { ...known, isRaised: false };
  const filed = { ...known, ...alertIds, dangers: unique([...known.dangers, ...dangersOf(known)]) };
  store.saveLookAlike(view, filed, rankOf(filed));

  const { alertId } = filed;
  const place = { collection: findings.name, owner: principal.clientId };
  const key = reserveRecord(db, place, store.lookAlikeIdentity(sighting));
  const isHeld = covered && alertId === null && (isDue || wasHeld(view, key.id));
  saveRecord(db, findings, key, { ...contentOf(filed), is_suppressed: isHeld });
  linkToEntities(db, key, [...sighting.sourceIds, ...(alertId === null ? [] : [alertId])]);
  return { alertId, isRaised };
}

function wasHeld({ db }: View, findingId: number): boolean {
  const held = db.get(
    sql`SELECT 1 FROM records WHERE id = ${findingId} AND data ->> 'is_suppressed'`,
  );
  return held !== undefined;
}

function placeOf(
  view: View,
  known: KnownLookAlike,
): Filed & Pick<KnownLookAlike, 'earlierAlertId'> {
  const { sighting, earlierAlertId } = known;
  const identity = store.lookAlikeIdentity(sighting);
  const place = { collection: alerts.name, owner: view.principal.clientId };
  // A suppression that is removed raises an alert under the finding's identity.
  const alertId =
    known.alertId ??
    findByIdentity(view.db, place, identity)?.id ??
    store.campaignAlertOf(view, sighting);
  if (alertId === undefined) {
    return {
      alertId: openAlert(view, contentOf(known), identity).id,
      earlierAlertId,
      isRaised: true,
    };
  }

  const hasNewDanger = dangersOf(known).some((danger) => !known.dangers.includes(danger));
  if (!hasNewDanger || !isResolved(view, alertId))
    return { alertId, earlierAlertId, isRaised: false };

  const open = store.openFollowUpOf(view, alertId);
  const followUp = open ?? openAlert(view, contentOf(known), null).id;
  return { alertId: followUp, earlierAlertId: alertId, isRaised: open === undefined };
}

function isResolved({ db }: View, alertId: number): boolean {
  return (
    db.get(sql`SELECT 1 FROM records WHERE id = ${alertId} AND status = 'resolved'`) !== undefined
  );
}

/** Each alert is written once, however many of its hosts were filed. */
function rewriteAlerts(view: View, filed: Filed[]): number {
  for (const [alertId, itsHosts] of Map.groupBy(filed, (each) => each.alertId)) {
    if (alertId === null || isResolved(view, alertId)) continue;
    const isNew = itsHosts.some(({ isRaised }) => isRaised);
    rewriteAlert(view, getRecord(view, alerts, alertId), isNew);
  }
  return filed.filter(({ isRaised }) => isRaised).length;
}

function rewriteAlert(view: View, row: RecordRow, isNew: boolean): void {
  const hosts = store.lookAlikesOfAlert(view, row.id, LISTED_HOSTS);
  const [worst, ...others] = hosts;
  if (!worst) return;
  const content = contentOf(worst, others, store.countLookAlikes(view, row.id));
  if (isNew) saveAlert(view.db, row, { ...alertIn(row), ...content });
  else refreshAlert(view, row, contentSchema.parse(content));
  const linked = hosts.flatMap(({ sighting, earlierAlertId }) => [
    ...sighting.sourceIds,
    earlierAlertId,
  ]);
  linkToEntities(view.db, row, unique(linked.filter((id) => id !== null)));
}
