import { z } from 'zod';
import { refang } from '../refang.ts';
import { LIMITS } from '../limits.ts';
import { REQUEST_COLLECTIONS, REQUEST_STATUSES, statusNamed } from '../request-status.ts';
import {
  anyCase,
  namedSchema,
  optionalText,
  optionalTime,
  prioritySchema,
  referenceList,
  time,
} from './basics.ts';
import { recordFields, userStateSchema } from './record.ts';

export const REQUEST_SUBJECTS = [
  'intelligence',
  'takedown',
  'support',
  'premium',
  'other',
] as const;
export type RequestSubject = (typeof REQUEST_SUBJECTS)[number];

export const SUBJECT_LABELS: Record<RequestSubject, string> = {
  intelligence: 'Request intelligence',
  takedown: 'Request takedown',
  support: 'Contact support',
  premium: 'Premium trial',
  other: 'Other',
};

export const SHORT_DESCRIPTION = 'Description should have at least 3 characters';

const attachmentSchema = z
  .object({
    id: z.int().describe('Download it from issue/attachments/{id}'),
    name: z.string(),
    size: z.int().describe('In bytes'),
    sha256: z.string(),
    author: z.string(),
    created_at: time,
  })
  .meta({ id: 'Attachment' });
export type Attachment = z.infer<typeof attachmentSchema>;

const requestActivitySchema = z.object({
  type: z.enum(['created', 'status', 'comment', 'edited', 'attached', 'checked']),
  author: z.string(),
  created_at: time,
  detail: optionalText.describe(
    "The new status, the comment, what was edited, the file's name or what DNS said",
  ),
});
export type RequestActivity = z.infer<typeof requestActivitySchema>;

/** A takedown, a request for information or a support request. */
export const requestFields = recordFields.extend({
  collection: z.enum(REQUEST_COLLECTIONS),
  status: z.enum(REQUEST_STATUSES).default('New'),
  subject: z.enum(REQUEST_SUBJECTS).default('other'),
  due_at: optionalTime,
  urgency: prioritySchema.default('medium'),
  requester: optionalText,
  clients: z.array(namedSchema).default([]),
  target: optionalText.describe('What to take down, refanged'),
  provider: optionalText.describe('The host, registrar or platform that can take it down'),
  abuse_email: optionalText,
  provider_reference: optionalText.describe("The provider's case number"),
  attachments: z.array(attachmentSchema).default([]),
  activities: z.array(requestActivitySchema).default([]).describe('Oldest first'),
});
export type RequestFields = z.infer<typeof requestFields>;

export const requestSchema = requestFields.extend({
  user_state: userStateSchema,
  incidents: referenceList,
  finished_intel: referenceList,
  raw_intel: referenceList,
});
export type RequestTicket = z.infer<typeof requestSchema>;

/** One line, because it may become a header of an e-mail. */
const line = (length: number): z.ZodString =>
  z
    .string()
    .overwrite((text) => text.replaceAll(/[\s\p{Cc}]+/gu, ' ').trim())
    .max(length);

const longText = z.string().trim().max(20_000);

export const abuseAddressSchema = z
  .string()
  .trim()
  .overwrite(refang)
  .refine((text) => !text || z.email().safeParse(text).success, 'It is not an e-mail address');

/** What can be mended after a request is sent. An empty text or null clears one. */
const takedownDetails = z.object({
  target: line(2000).overwrite(refang).nullish(),
  provider: line(200).nullish(),
  abuse_email: abuseAddressSchema.nullish(),
  provider_reference: line(200).nullish(),
  urgency: anyCase(prioritySchema).optional(),
});

const dueTime = z
  .union([z.iso.datetime({ offset: true, local: true }), z.iso.date()], {
    error: 'It is not a date such as 2030-01-31 or 2030-01-31T09:00:00Z',
  })
  .transform((text) => new Date(/T[\d:.]+$/.test(text) ? `${text}Z` : text).toISOString());

const NOT_AN_ID = 'Give an id, an object with an id, or a list of either';
const id = z.union([z.int(), z.string().trim().regex(/^\d+$/, NOT_AN_ID).transform(Number)]);
const idOrObject = z.union([id, z.object({ id }).transform((record) => record.id)]);

/** One id or several, each bare or as `{ "id": 7 }`. */
export const idListSchema = z
  .union([idOrObject, z.array(idOrObject).max(LIMITS.pageLength), z.literal(''), z.null()], {
    error: NOT_AN_ID,
  })
  .transform((ids) => (ids === '' || ids === null ? [] : [ids].flat()));

/** Any other key that names a relation, such as `raw_intel` or `incident_ids`, holds ids too. */
export const newRequestSchema = z
  .looseObject({
    ...takedownDetails.shape,
    name: line(500).optional().describe('The default follows from the subject and the target'),
    subject: line(500)
      .optional()
      .describe(`One of ${REQUEST_SUBJECTS.join(', ')}. The default follows from the name`),
    description: z.string(SHORT_DESCRIPTION).trim().min(3, SHORT_DESCRIPTION).max(50_000),
    due_at: dueTime.nullish().describe('The default for a takedown is one day ahead'),
    otherSubject: line(500).optional().describe("The form's word for `name`"),
    extraDescription: longText.optional().describe('It is added to the description'),
    due_date: dueTime.nullish().describe("The form's word for `due_at`"),
    incidents: idListSchema.optional(),
    ticket_id: idListSchema.optional().describe('An alert or a report'),
    clients: idListSchema.optional().describe('The one client that it is sent as'),
    subclient_id: idListSchema.optional(),
  })
  .meta({ id: 'NewRequest' });
export type NewRequest = z.infer<typeof newRequestSchema>;

export const requestChangeSchema = z
  .strictObject({
    ...takedownDetails.shape,
    status: z
      .preprocess(
        (value) => (typeof value === 'string' && statusNamed(value)) || value,
        z.enum(REQUEST_STATUSES),
      )
      .optional(),
    due_at: dueTime.optional(),
    comment: longText.optional(),
    note: longText.optional().describe('The same as `comment`, as on an alert'),
  })
  .refine((change) => Object.keys(change).length > 0, 'Send a status, a comment or a field')
  .meta({ id: 'RequestChange' });
export type RequestChange = z.infer<typeof requestChangeSchema>;

export const EDITABLE_FIELDS = [...takedownDetails.keyof().options, 'due_at'] as const;

export const FIELD_LABELS: Record<(typeof EDITABLE_FIELDS)[number], string> = {
  target: 'Target',
  provider: 'Provider',
  abuse_email: 'Abuse address',
  provider_reference: "Provider's reference",
  urgency: 'Urgency',
  due_at: 'Due date',
};
