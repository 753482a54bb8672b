import type { Profile } from '#shared/api/profile.ts';
import { findings } from '../collections/tickets.ts';
import { readCursor, saveCursor, type Reader } from '../store/cursors.ts';
import { digestOf } from '../store/digest.ts';
import { refreshProfileTargets } from '../store/profile-targets.ts';
import { readProfile } from '../store/profiles.ts';
import { unlistRecord, type RecordKey } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import type { Stores } from '../store/signals/signal-store.ts';
import { sql } from '../store/sql.ts';
import { recordSightings } from './look-alikes/file-look-alikes.ts';
import { recordFinding } from './raise-alerts.ts';
import type { Batch, Rule } from './rule.ts';
import { rulesOf } from './client-rules.ts';

/** Called after each batch with the number of alerts that it raised. It throws to cancel. */
export type AfterBatch = (raised: number) => Promise<void>;

/**
 * Runs every rule for one client, over what each has not yet read. A changed profile starts them
 * again from the beginning. Each batch commits with its cursor, so a crash only delays alerts.
 */
export async function runDetection(stores: Stores, afterBatch: AfterBatch): Promise<void> {
  const { db } = stores;
  for (const rule of rulesOf(stores)) {
    const { profile, sequence } = await db.write(() => resume(stores, rule));
    for await (const batch of rule.scan(stores, { profile }, sequence)) {
      const raised = await db.write(() => commitBatch(stores, rule, profile, batch));
      // Whoever changed the profile in the meantime has started a run of their own.
      if (raised === undefined) return;
      await afterBatch(raised);
    }
  }
  // An import can bring technologies that the profile covers.
  await db.write(() => refreshProfileTargets(stores, readProfile(stores)));
}

function resume(view: View, rule: Rule): { profile: Profile; sequence: number } {
  const profile = readProfile(view);
  const reader = readerOf(rule, profile);
  const sequence = readCursor(view, reader);
  if (sequence !== undefined) return { profile, sequence };

  // Findings that still match are listed again as the rule reaches them. Alerts are left alone.
  forgetRule(view, rule.id);
  saveCursor(view, reader, 0);
  return { profile, sequence: 0 };
}

/** Unlists a rule's findings and drops its cursor. */
export function forgetRule({ db, principal }: View, ruleId: string): void {
  const stale = db.all<RecordKey>(sql`
    SELECT id, collection, owner FROM records
    WHERE collection = ${findings.name} AND owner = ${principal.clientId} AND listed
      AND data ->> 'rule' = ${ruleId}`);
  for (const finding of stale) unlistRecord(db, finding);
  db.run(sql`
    DELETE FROM detection_cursors WHERE client_id = ${principal.clientId} AND rule = ${ruleId}`);
}

function commitBatch(view: View, rule: Rule, profile: Profile, batch: Batch): number | undefined {
  if (digestOfProfile(readProfile(view)) !== digestOfProfile(profile)) return undefined;
  const raised = batch.findings.filter((finding) =>
    recordFinding(view, rule, finding, profile.alerts_since),
  );
  saveCursor(view, readerOf(rule, profile), batch.sequence);
  return raised.length + recordSightings(view, batch.sightings ?? [], profile.alerts_since);
}

function readerOf(rule: Rule, profile: Profile): Reader {
  if (!rule.basisIn) return { id: rule.id, digest: digestOfProfile(profile) };
  return { id: rule.id, digest: digestOf([rule.basisIn(profile), profile.alerts_since]) };
}

function digestOfProfile(profile: Profile): string {
  return digestOf({ ...profile, updated_at: null });
}
