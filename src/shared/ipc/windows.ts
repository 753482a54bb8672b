import { z } from 'zod';
import { windowContentSchema } from '../window-content.ts';

export const WINDOW_REQUESTS = {
  'ticket:open-window': z.int().positive(),
  'window:open': windowContentSchema,
  /** The alert under the queue's cursor. */
  'queue:lead': z.int().positive().nullable(),
};

export interface WindowReplies {}

export interface WindowEvents {
  'desktop:navigate': string;
  'queue:lead-changed': number | null;
}
