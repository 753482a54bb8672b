import { z } from 'zod';
import { LIMITS } from '../limits.ts';
import { QUEUE_VIEWS } from '../queue-views.ts';
import { listQuerySchema, optionalTime } from './basics.ts';

const VIEW_NAME_LENGTH = 100;
/** Staying away from the queue for this long ends a shift. */
export const SHIFT_BREAK_HOURS = 6;

const viewSchema = z.enum(QUEUE_VIEWS);

export const queueQuerySchema = listQuerySchema
  .pick({ filter: true, sort: true, tz: true })
  .extend({
    view: viewSchema.default('open'),
    grouped: z.stringbool().default(false).describe('Bring the alerts of each group together'),
  });
export type QueueQuery = z.infer<typeof queueQuerySchema>;

const groupSchema = z.object({
  name: z.string(),
  start: z.int().describe('Where its alerts start in `ids`'),
  length: z.int(),
});
export type QueueGroup = z.infer<typeof groupSchema>;

export const queueSchema = z
  .object({
    ids: z.array(z.number()).describe('Every alert in the view, in order'),
    groups: z.array(groupSchema).describe('Those with two alerts or more, in order'),
    counts: z.record(viewSchema, z.int()).describe('How many match the filter, in each view'),
    wakes_at: optionalTime.describe('When the next snoozed alert comes back'),
  })
  .meta({ id: 'Queue' });
export type Queue = z.infer<typeof queueSchema>;

export const newSavedViewSchema = z
  .strictObject({
    name: z.string().trim().min(1, 'A saved view needs a name').max(VIEW_NAME_LENGTH),
    query: z
      .string()
      .max(LIMITS.filterBytes)
      .describe("The query of the queue's address, such as `status=new&priority=critical`"),
  })
  .meta({ id: 'NewSavedView' });
export type NewSavedView = z.infer<typeof newSavedViewSchema>;

export const savedViewSchema = z
  .object({ id: z.int(), ...newSavedViewSchema.shape })
  .meta({ id: 'SavedView' });
export type SavedView = z.infer<typeof savedViewSchema>;

export const savedViewsSchema = z.object({ data: z.array(savedViewSchema), total: z.int() });

export const shiftSchema = z
  .object({ last_ended_at: optionalTime.describe('Null during your first shift') })
  .meta({ id: 'Shift' });
export type Shift = z.infer<typeof shiftSchema>;
