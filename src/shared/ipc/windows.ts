import { z } from 'zod';

export const WINDOW_REQUESTS = {
  'ticket:open-window': z.int().positive(),
};

export interface WindowReplies {}

export interface WindowEvents {
  'desktop:navigate': string;
}
