import { z } from 'zod';
import { ALERT_DECISIONS, ALERT_STATUSES } from '../ticket-status.ts';
import {
  anyCase,
  optionalText,
  optionalTime,
  prioritySchema,
  referenceList,
  textList,
  time,
} from './basics.ts';
import { recordFields } from './record.ts';

export const CLOSING_REASONS = [
  'handled',
  'false_positive',
  'duplicate',
  'own_asset',
  'not_affected',
] as const;
const closingReason = z.enum(CLOSING_REASONS);

export const activitySchema = z.object({
  type: z.enum([...ALERT_DECISIONS, 'created', 'updated', 'note', 'assigned', 'takedown']),
  author: z.string(),
  created_at: time,
  detail: optionalText.describe('The note, the assignee or the closing reason'),
});
export type Activity = z.infer<typeof activitySchema>;

const clientStateSchema = z.object({
  client_id: z.int(),
  status: z.enum(ALERT_DECISIONS),
  assignee: optionalText,
  reason: closingReason.nullable().default(null),
  activities: z.array(activitySchema),
});
export type ClientState = z.infer<typeof clientStateSchema>;

/** One line of evidence, copied from the record that caused the alert. */
export const evidenceSchema = z.object({
  label: z.string(),
  value: z.string(),
  kind: z.enum(['text', 'day', 'time', 'link']).default('text'),
});
export type Evidence = z.infer<typeof evidenceSchema>;

/** What a rule says about a match. A finding holds it, and its alert copies it. */
export const detectionFields = recordFields.extend({
  category: optionalText,
  subcategory: optionalText,
  priority: prioritySchema,
  rule: optionalText,
  reasons: textList.describe('Why it matched'),
  evidence: z.array(evidenceSchema).default([]),
  iocs: z.string().default('').describe('One indicator a line'),
  signal_id: optionalText,
  group: optionalText.describe('Related alerts have the same one, such as "Fortinet FortiOS"'),
});

export const alertFields = detectionFields.extend({
  status: z.enum(ALERT_STATUSES),
  snoozed_until: optionalTime.describe('It is left out of the queue until then'),
  clients: z.array(z.object({ id: z.int(), name: z.string() })),
  client_state: z.array(clientStateSchema),
});
export type AlertFields = z.infer<typeof alertFields>;

export const alertSchema = alertFields.extend({
  sources: referenceList,
  threat_actors: referenceList,
  malware_kits: referenceList,
  vulnerabilities: referenceList,
});
export type Alert = z.infer<typeof alertSchema>;

export const alertChangeSchema = z
  .strictObject({
    status: anyCase(z.enum(ALERT_DECISIONS)).optional(),
    note: z.string().trim().max(20_000).optional(),
    assignee: z.string().trim().max(200).nullable().optional(),
    reason: closingReason.optional(),
  })
  .refine((change) => Object.keys(change).length > 0, 'Send a status, a note or an assignee')
  .meta({ id: 'AlertChange' });
export type AlertChange = z.infer<typeof alertChangeSchema>;

export const newAlertSchema = z
  .object({
    name: z.string().trim().min(1, 'An alert needs a name').max(500),
    description: z.string().default(''),
    priority: anyCase(prioritySchema).default('medium'),
    iocs: z.string().default(''),
  })
  .meta({ id: 'NewAlert' });
export type NewAlert = z.infer<typeof newAlertSchema>;

/** Splits on any line end, and drops blank lines. */
export function indicatorLines(iocs: string): string[] {
  const lines = iocs.split(/[\r\n]+/).map((line) => line.trim());
  return lines.filter(Boolean);
}
