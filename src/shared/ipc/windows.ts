import { z } from 'zod';
import { windowContentSchema } from '../window-content.ts';

const nothing = z.undefined();

/** A page's command, as the native menu lists it. */
const menuCommandSchema = z.object({ title: z.string().max(200), isDisabled: z.boolean() });
export type MenuCommand = z.infer<typeof menuCommandSchema>;
const menuSchema = z.array(menuCommandSchema).max(100);

/** The keys that move the queue's cursor. */
const queueKeySchema = z.enum(['j', 'k']);
export type QueueKey = z.infer<typeof queueKeySchema>;

/** The lowest priority that a system notification is shown for. */
export const thresholdSchema = z.enum(['off', 'critical', 'high', 'medium']);
export type Threshold = z.infer<typeof thresholdSchema>;

export const WINDOW_REQUESTS = {
  'window:open': windowContentSchema,
  'window:open-in-main': z.string().startsWith('/'),
  'window:list-displays': nothing,
  'window:send-to-display': z.union([z.number(), z.literal('next')]),
  'window:offer-commands': menuSchema,
  'window:show-context-menu': menuSchema,
  /** The alert under the queue's cursor. */
  'queue:lead': z.int().positive().nullable(),
  'queue:read-lead': nothing,
  'queue:press': queueKeySchema,
  'queue:confirm-press': nothing,
  'notifications:read-threshold': nothing,
  'notifications:set-threshold': thresholdSchema,
};

export interface DisplayChoice {
  id: number;
  label: string;
  /** Whether the window that asked is on it. */
  isCurrent: boolean;
}

export interface WindowReplies {
  'window:list-displays': DisplayChoice[];
  'queue:read-lead': number | null;
  'notifications:read-threshold': Threshold;
}

export interface WindowEvents {
  'desktop:navigate': string;
  /** A command's title, or its key. */
  'desktop:run-command': string;
  /** A route. The page makes the link, and says that it was copied. */
  'desktop:copy-link': string;
  'queue:lead-changed': number | null;
  /** To the main window, after a follower's key. It answers with `queue:confirm-press`. */
  'queue:pressed': undefined;
  /** To followers, after any change of lead that the key caused. */
  'queue:press-confirmed': undefined;
}
