import { z } from 'zod';
import { prioritySchema } from './api/basics.ts';
import { abuseAddressSchema, REQUEST_SUBJECTS, SHORT_DESCRIPTION } from './api/requests.ts';
import type { newRequestSchema } from './api/requests.ts';
import { wallClockOf } from './time-zone.ts';

const PREMIUM_TEXT = 'I would like to request access to the premium module';

const requestPresetSchema = z.object({
  subject: z.enum(REQUEST_SUBJECTS).optional(),
  /** The alert or report that it is about. */
  ticketId: z.int().optional(),
  /** For a takedown, the URL or host to take down. */
  target: z.string().optional(),
  /** Who can take that target down. */
  provider: z.string().nullish(),
  abuse_email: z.string().nullish(),
});
/** What the request form starts from. */
export type RequestPreset = z.infer<typeof requestPresetSchema>;

export const requestDraftSchema = z.object({
  preset: requestPresetSchema,
  /** The `Idempotency-Key`. It is kept with the draft, so a retry after a restart is no second request. */
  attempt: z.string(),
  subject: z.enum(REQUEST_SUBJECTS).nullable(),
  otherSubject: z.string(),
  description: z.string(),
  extraDescription: z.string(),
  due_date: z.string(),
  ticket_id: z.string(),
  subclient_id: z.int().nullable(),
  target: z.string(),
  urgency: prioritySchema,
  provider: z.string(),
  abuse_email: z.string(),
  provider_reference: z.string(),
});
/** A request as its form holds it. */
export type RequestDraft = z.infer<typeof requestDraftSchema>;

export type DraftFaults = Partial<Record<keyof RequestDraft, string>>;

export function draftKeyOf({ subject, ticketId }: RequestPreset): string {
  return ['request', subject, ticketId].filter(Boolean).join('-');
}

/** The earliest due date, as a date input writes it. */
export function tomorrowIn(zone: string, now = new Date()): string {
  const day = new Date(wallClockOf(now.toISOString(), zone));
  day.setUTCDate(day.getUTCDate() + 1);
  return day.toISOString().slice(0, 10);
}

export function blankDraft(preset: RequestPreset, tomorrow: string, attempt: string): RequestDraft {
  return {
    preset,
    attempt,
    subject: preset.subject ?? null,
    otherSubject: '',
    description: preset.subject === 'premium' ? PREMIUM_TEXT : '',
    extraDescription: '',
    due_date: preset.subject === 'takedown' ? tomorrow : '',
    ticket_id: String(preset.ticketId ?? ''),
    subclient_id: null,
    target: preset.target ?? '',
    urgency: 'medium',
    provider: preset.provider ?? '',
    abuse_email: preset.abuse_email ?? '',
    provider_reference: '',
  };
}

/** Only a takedown's form asks for one. Any other request is about the ticket that it was opened on. */
export function ticketIdOf({
  subject,
  ticket_id: typed,
  preset,
}: RequestDraft): number | undefined {
  if (subject !== 'takedown') return preset.ticketId;
  const [, digits] = /^#?(\d{1,15})$/.exec(typed.trim()) ?? [];
  return digits === undefined ? undefined : Number(digits);
}

export function faultsIn(draft: RequestDraft, tomorrow: string): DraftFaults {
  const { subject, due_date: due } = draft;
  const faults: DraftFaults = {};
  if (!subject) faults.subject = 'Subject is required';
  if (subject === 'other' && !draft.otherSubject.trim()) {
    faults.otherSubject = 'Other subject is required';
  }
  if (draft.description.trim().length < 3) faults.description = SHORT_DESCRIPTION;
  if (subject !== 'premium' && due < tomorrow) {
    faults.due_date = due ? 'Due date must be tomorrow or later' : 'Due date is required';
  }
  if (subject !== 'takedown') return faults;

  if (draft.ticket_id.trim() && ticketIdOf(draft) === undefined) {
    faults.ticket_id = 'Incident ID must be a number';
  }
  return { ...faults, ...takedownFaults(draft) };
}

export function takedownFaults(values: Pick<RequestDraft, 'abuse_email'>): DraftFaults {
  const { error } = abuseAddressSchema.safeParse(values.abuse_email);
  return error ? { abuse_email: error.issues[0]?.message } : {};
}

/** What was typed under another subject is left out. */
export function requestFrom(draft: RequestDraft): z.input<typeof newRequestSchema> {
  const { subject, target, urgency, provider, abuse_email, provider_reference } = draft;
  const takedown = { target, urgency, provider, abuse_email, provider_reference };
  return {
    subject: subject ?? undefined,
    name: subject === 'other' ? draft.otherSubject : undefined,
    description: `${draft.description.trim()}\n\n${draft.extraDescription}`.trim(),
    due_at: draft.due_date || null,
    ticket_id: ticketIdOf(draft),
    clients: draft.subclient_id,
    ...(subject === 'takedown' && takedown),
  };
}
