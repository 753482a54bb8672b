import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { MODULES, ROLES } from '../permissions.ts';
import { namedSchema } from './basics.ts';

/** Takes a sequence number of the change log. A colleague's later change makes the write a 412. */
export const UNCHANGED_SINCE = 'if-unchanged-since';

/** The `details` of that 412. */
export const clashSchema = z.object({
  sequence: z.int().describe('Send this instead to overrule them'),
  authors: z.array(z.string()),
});
export type Clash = z.infer<typeof clashSchema>;

/** The offline copy numbers what is made offline from here, far above any id of a portal's. */
export const FIRST_OFFLINE_ID = 9_000_000_001;

export const TICKET_COLLECTIONS = ['incidents', 'takedowns', 'rfis', 'support'] as const;

const syncPartSchema = z.enum(['tickets', 'catalogues']);
export type SyncPart = z.infer<typeof syncPartSchema>;

export const syncRequestSchema = z
  .object({
    part: syncPartSchema.describe('`catalogues` includes the reports that relevancy rests on'),
    since: z.int().min(0).default(0),
    also: z.array(z.int()).max(LIMITS.pageLength).default([]).describe('Ids to send regardless'),
  })
  .meta({ id: 'SyncRequest' });
export type SyncRequest = z.infer<typeof syncRequestSchema>;

const storedRecordSchema = z.object({
  id: z.int(),
  collection: z.string(),
  owner: z.int(),
  version: z.int(),
  merged_into: z.int().nullable(),
  data: z.string().nullable().describe('JSON, or null if it was merged into another'),
});
export type StoredRecord = z.infer<typeof storedRecordSchema>;

const storedLinkSchema = z.tuple([z.int(), z.string(), z.int(), z.int(), z.int()]);
export type StoredLink = z.infer<typeof storedLinkSchema>;

const storedVersionSchema = z.object({
  owner: z.int(),
  source: z.string(),
  source_key: z.string(),
  record_id: z.int(),
  precedence: z.int(),
  source_date: z.string(),
  fields: z.string(),
});
export type StoredVersion = z.infer<typeof storedVersionSchema>;

/** Who the copy belongs to, and the little that their queries depend on besides records. */
export const readerSchema = z.object({
  principal: z.object({
    userId: z.int(),
    name: z.string(),
    clientId: z.int(),
    clientIds: z.array(z.int()),
    roles: z.array(z.enum(ROLES)),
    modules: z.array(z.enum(MODULES)),
  }),
  clients: z.array(namedSchema),
  profile_targets: z.array(z.int()),
  read: z.array(z.int()),
});
export type Reader = z.infer<typeof readerSchema>;

export const syncPageSchema = z
  .object({
    part: syncPartSchema,
    since: z.int(),
    next: z.int().describe('Pass this as `since` to read on'),
    more: z.boolean(),
    reader: readerSchema,
    changed: z.array(z.int()).describe('Drop these, their links and versions; then add the rest'),
    records: z.array(storedRecordSchema),
    links: z.array(storedLinkSchema).describe('From, kind, to, owner and amount'),
    versions: z.array(storedVersionSchema),
  })
  .meta({ id: 'SyncPage' });
export type SyncPage = z.infer<typeof syncPageSchema>;

const progressSchema = z
  .object({
    sequence: z.int().default(0),
    is_whole: z.boolean().default(false).describe('It has reached the end of the log once'),
  })
  .prefault({});

/** What the offline copy tells the main process. */
export const copyStateSchema = z.object({
  tickets: progressSchema,
  catalogues: progressSchema,
  /** It knows whose it is from its first page on. */
  has_owner: z.boolean().default(false),
  /** Records that were changed offline, and so differ from the portal's. */
  edited: z.array(z.int()).default([]),
});
export type CopyState = z.infer<typeof copyStateSchema>;

export const storedPageSchema = z.object({ is_at_end: z.boolean() });

export const ticketNameSchema = z.object({ id: z.int(), collection: z.string(), name: z.string() });
export type TicketName = z.infer<typeof ticketNameSchema>;
