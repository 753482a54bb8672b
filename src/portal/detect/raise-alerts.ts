import { alertFields, detectionFields } from '#shared/api/tickets.ts';
import { alerts, findings } from '../collections/tickets.ts';
import { activityOf, openAlert } from '../store/alerts.ts';
import { digestOf } from '../store/digest.ts';
import { replaceLinks } from '../store/links.ts';
import { fieldsOf, findByIdentity, reserveRecord, saveRecord } from '../store/records.ts';
import type { Fields, RecordKey, RecordRow } from '../store/records.ts';
import type { View } from '../store/scope.ts';
import { identityOf, type Finding, type Rule } from './rule.ts';

const contentSchema = detectionFields.omit({
  id: true,
  collection: true,
  version: true,
  created_at: true,
  updated_at: true,
});

/**
 * The one place that turns a finding into an alert. A finding that already has one can refresh its
 * evidence while it is open, but never touches its status. Returns whether an alert was raised.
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
  const isRaised = !existing && finding.content.published_at >= (since ?? '');
  const alert = isRaised ? openAlert(view, content, identity) : existing;
  if (alert && (isRaised || (existing && refreshAlert(view, existing, content)))) {
    linkToEntities(view, alert, finding.entityIds);
  }

  const key = reserveRecord(db, { collection: findings.name, owner }, identity);
  saveRecord(db, findings, key, content);
  linkToEntities(view, key, [...finding.entityIds, ...(alert ? [alert.id] : [])]);
  return isRaised;
}

/** Returns whether the alert changed. */
function refreshAlert({ db, principal }: View, row: RecordRow, content: Fields): boolean {
  const alert = alertFields.parse(fieldsOf(row));
  const isCurrent = digestOf(contentSchema.parse(alert)) === digestOf(content);
  // Evidence from a second signal would take turns with the first each time the rule runs again.
  const isSameEvidence = alert.signal_id === content.signal_id;
  if (isCurrent || !isSameEvidence || alert.status === 'resolved') return false;

  const updated = activityOf(principal, 'updated');
  const states = alert.client_state.map((state) => ({
    ...state,
    activities: [...state.activities, updated],
  }));
  saveRecord(db, alerts, row, {
    ...alert,
    ...content,
    client_state: states,
    updated_at: updated.created_at,
  });
  return true;
}

function linkToEntities({ db }: View, { id, owner }: RecordKey, entityIds: number[]): void {
  const links = entityIds.map((toId) => ({ kind: 'concerns' as const, toId }));
  replaceLinks(db, { fromId: id, owner, versionId: null }, links);
}
