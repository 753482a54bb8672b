import type { z } from 'zod';
import { newActivity } from '#shared/alert-changes.ts';
import { detectionFields, type AlertFields } from '#shared/api/tickets.ts';
import { alerts, findings } from '../collections/tickets.ts';
import { alertIn, linkToEntities, openAlert, saveAlert } from '../store/alerts.ts';
import { stampOf, withActivity } from '../store/alerts.ts';
import { digestOf } from '../store/digest.ts';
import { isSuppressed } from '../store/held-findings.ts';
import { findByIdentity, reserveRecord, saveRecord, type RecordRow } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import { identityOf, type Finding, type Rule } from './rule.ts';

export const contentSchema = detectionFields.omit({
  id: true,
  collection: true,
  version: true,
  created_at: true,
  updated_at: true,
});
type Content = z.infer<typeof contentSchema>;

/** How an alert is filed. A change to that is no news to an analyst, as new evidence is. */
const filingSchema = contentSchema.pick({ group: true, subjects: true, abuse_contacts: true });
const newsSchema = contentSchema.omit({ group: true, subjects: true, abuse_contacts: true });

/**
 * The one place that decides whether a finding is an alert. A finding that already has one can
 * refresh its evidence, but never touches an analyst's decisions. Returns whether one was raised.
 */
export function recordFinding(
  view: View,
  rule: Rule,
  finding: Finding,
  since: string | null,
): boolean {
  const { db, principal } = view;
  const owner = principal.clientId;
  const identity = identityOf(rule, finding);
  const content = contentSchema.parse({ ...finding.content, rule: rule.id });

  const existing = findByIdentity(db, { collection: alerts.name, owner }, identity);
  const isDue = !existing && !finding.isQuiet && finding.content.published_at >= (since ?? '');
  const isHeld = isDue && isSuppressed(db, owner, content.subjects);
  const isRaised = isDue && !isHeld;
  const alert = isRaised ? openAlert(view, content, identity) : existing;
  // Evidence from a second signal would take turns with the first each time the rule runs again.
  const isSameSignal = existing && alertIn(existing).signal_id === content.signal_id;
  if (alert && (isRaised || (isSameSignal && refreshAlert(view, existing, content)))) {
    linkToEntities(db, alert, finding.entityIds);
  }

  const key = reserveRecord(db, { collection: findings.name, owner }, identity);
  saveRecord(db, findings, key, { ...content, is_suppressed: isHeld });
  linkToEntities(db, key, [...finding.entityIds, ...(alert ? [alert.id] : [])]);
  return isRaised;
}

/** Returns whether the alert's evidence changed. */
export function refreshAlert({ db, principal }: View, row: RecordRow, content: Content): boolean {
  const alert = alertIn(row);
  const detected = { ...alert, priority: alert.original_priority ?? alert.priority };
  const differsIn = (part: z.ZodType): boolean =>
    digestOf(part.parse(detected)) !== digestOf(part.parse(content));
  if (alert.status !== 'resolved' && differsIn(newsSchema)) {
    const updated = newActivity(stampOf(principal), 'updated', null);
    saveAlert(db, row, withActivity(withContent(alert, content), updated));
    return true;
  }
  if (differsIn(filingSchema)) saveAlert(db, row, { ...alert, ...filingSchema.parse(content) });
  return false;
}

/** A priority that an analyst chose stays, and the rule's is kept beside it. */
function withContent(alert: AlertFields, content: Content): AlertFields {
  if (!alert.original_priority) return { ...alert, ...content };
  return { ...alert, ...content, priority: alert.priority, original_priority: content.priority };
}
