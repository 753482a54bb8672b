import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { ALERT_DECISIONS, ALERT_STATUSES } from '../ticket-status.ts';
import {
  anyCase,
  namedSchema,
  optionalText,
  optionalTime,
  prioritySchema,
  referenceList,
  textList,
  time,
} from './basics.ts';
import { recordFields, userStateSchema } from './record.ts';

export const CLOSING_REASONS = [
  'handled',
  'false_positive',
  'duplicate',
  'own_asset',
  'not_affected',
] as const;
const closingReason = z.enum(CLOSING_REASONS);

export type ClosingReason = z.infer<typeof closingReason>;

/** The closing reasons which say that the same finding is not worth another alert. */
export const SUPPRESSING_REASONS: readonly ClosingReason[] = ['false_positive', 'own_asset'];

const activitySchema = z.object({
  type: z.enum([
    ...ALERT_DECISIONS,
    'created',
    'updated',
    'note',
    'assigned',
    'takedown',
    'priority',
    'snoozed',
    'suppressed',
  ]),
  author: z.string(),
  created_at: time,
  detail: optionalText.describe(
    'The note, assignee, closing reason, priority, end of the snooze or what was suppressed',
  ),
  change_id: optionalText.describe('The activities of one change share it'),
  undone_at: optionalTime.describe('An undone activity stays in the history, and has no effect'),
});
export type Activity = z.infer<typeof activitySchema>;

/** What a finding is about, and so what a suppression of it covers. */
export const subjectSchema = z
  .object({ kind: z.enum(['product', 'victim', 'host']), value: z.string() })
  .meta({ id: 'Subject' });
export type Subject = z.infer<typeof subjectSchema>;

const clientStateSchema = z.object({
  client_id: z.int(),
  status: z.enum(ALERT_DECISIONS),
  assignee: optionalText,
  reason: closingReason.nullable().default(null),
  activities: z.array(activitySchema),
});
export type ClientState = z.infer<typeof clientStateSchema>;

/** One line of evidence, copied from the record that caused the alert. */
const evidenceSchema = z.object({
  label: z.string(),
  value: z.string(),
  kind: z.enum(['text', 'day', 'time', 'link']).default('text'),
});
export type Evidence = z.infer<typeof evidenceSchema>;

/** Who can take a host down. */
const abuseContactSchema = z.object({
  host: z.string(),
  provider: optionalText,
  abuse_email: optionalText,
});
export type AbuseContact = z.infer<typeof abuseContactSchema>;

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
  supplier_id: optionalText.describe('The supplier that it is about, if it is about one'),
  group: optionalText.describe('Related alerts have the same one, such as "Fortinet FortiOS"'),
  subjects: z.array(subjectSchema).default([]).describe('What a suppression of it would cover'),
  abuse_contacts: z.array(abuseContactSchema).default([]).describe('From RDAP, for its takedown'),
});

export const findingFields = detectionFields.extend({
  is_suppressed: z.boolean().default(false).describe('A suppression kept it from being an alert'),
});

export type FindingFields = z.infer<typeof findingFields>;

export const alertFields = detectionFields.extend({
  status: z.enum(ALERT_STATUSES),
  snoozed_until: optionalTime.describe('It is left out of the queue until then'),
  original_priority: prioritySchema
    .nullable()
    .default(null)
    .describe('What `priority` would be, if an analyst has changed it'),
  clients: z.array(namedSchema),
  client_state: z.array(clientStateSchema),
});
export type AlertFields = z.infer<typeof alertFields>;

export const alertSchema = alertFields.extend({
  user_state: userStateSchema,
  sources: referenceList,
  threat_actors: referenceList,
  malware_kits: referenceList,
  vulnerabilities: referenceList,
  assets: referenceList,
  identities: referenceList,
});
export type Alert = z.infer<typeof alertSchema>;

const decision = anyCase(z.enum(ALERT_DECISIONS));
const changeId = z.string().min(8).max(100);

const changeFields = z.strictObject({
  status: decision.optional(),
  unresolve: z.literal(true).optional().describe('Back to the status before it was resolved'),
  note: z.string().trim().max(20_000, 'A note holds at most 20,000 characters').optional(),
  assignee: z.string().trim().max(200, 'A name holds at most 200 characters').nullable().optional(),
  reason: closingReason.optional(),
  priority: anyCase(prioritySchema).nullable().optional().describe('Null restores the original'),
  snoozed_until: z.iso.datetime({ offset: true }).nullable().optional().describe('Null wakes it'),
  suppress: z.enum(['client', 'portal']).optional().describe("Suppresses the alert's subjects"),
  if_status: z
    .array(z.enum(ALERT_STATUSES))
    .optional()
    .describe('An alert with any other status is left as it is'),
  change_id: changeId.optional().describe('Your own name for this change, by which to undo it'),
});

const EMPTY_CHANGE = 'Send a status, a note, an assignee, a priority or a snooze';

function asksForSomething(change: object): boolean {
  return Object.keys(change).some(
    (key) => !['id', 'version', 'client_id', 'if_status', 'change_id'].includes(key),
  );
}

export const alertChangeSchema = changeFields
  .refine(asksForSomething, EMPTY_CHANGE)
  .meta({ id: 'AlertChange' });
export type AlertChange = z.infer<typeof alertChangeSchema>;

/** A script may have read its ids from text. */
const writtenId = z.union(
  [
    z.int(),
    z
      .string()
      .regex(/^\d{1,15}$/)
      .transform(Number),
  ],
  { error: 'It is not an id' },
);

const bulkItemSchema = changeFields
  .extend({
    id: writtenId,
    version: z.int().optional().describe('Nothing is changed if the alert is at another version'),
    client_state: z
      .array(changeFields.extend({ client_id: writtenId }).refine(asksForSomething, EMPTY_CHANGE))
      .length(1, 'An alert belongs to one client, so send one state')
      .optional(),
  })
  .refine(asksForSomething, EMPTY_CHANGE);
export type BulkItem = z.infer<typeof bulkItemSchema>;

export const bulkChangeSchema = z
  .array(bulkItemSchema)
  .min(1, 'Send at least one alert')
  .max(LIMITS.bulkItems, 'A bulk change holds at most 10,000 alerts')
  .meta({ id: 'BulkAlertChange' });

export const bulkReplySchema = z.object({
  data: z
    .array(alertFields.pick({ id: true, version: true, status: true }))
    .describe('The alerts that changed'),
});
export type BulkReply = z.infer<typeof bulkReplySchema>;

export const undoSchema = z.strictObject({ change_id: changeId }).meta({ id: 'Undo' });

export const undoReplySchema = bulkReplySchema.extend({
  kept: z.array(z.int()).describe('The alerts on which a later change has overruled this one'),
});
export type UndoReply = z.infer<typeof undoReplySchema>;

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
