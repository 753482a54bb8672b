import { z } from 'zod';
import { optionalTime } from './basics.ts';

/** The areas whose tickets each user reads for themselves. */
export const UNREAD_AREAS = ['finished_intel', 'raw_intel', 'takedowns', 'requests'] as const;
export type UnreadArea = (typeof UNREAD_AREAS)[number];

export const NOTIFICATION_AREAS = ['alerts', 'vulnerabilities', ...UNREAD_AREAS] as const;
export type NotificationArea = (typeof NOTIFICATION_AREAS)[number];

export const notificationsSchema = z
  .object({
    counts: z
      .partialRecord(z.enum(NOTIFICATION_AREAS), z.int())
      .describe('New or unread tickets. An area whose module you lack is left out'),
    total: z.int().describe('Vulnerability alerts are among the alerts, and count once'),
    wakes_at: optionalTime.describe('When the next snoozed alert comes back'),
  })
  .meta({ id: 'Notifications' });
export type Notifications = z.infer<typeof notificationsSchema>;
