import { z } from 'zod';
import type { TicketName } from '../api/sync.ts';

export const CACHE_SIZES_MB = [50, 200, 1000] as const;

export const offlineSettingsSchema = z.object({
  keepsCatalogues: z.boolean(),
  cacheMegabytes: z.literal(CACHE_SIZES_MB),
});
export type OfflineSettings = z.infer<typeof offlineSettingsSchema>;

/** `clashed` and `refused` wait for the analyst, and `held` is behind one of them on its ticket. */
export type OutboxState = 'waiting' | 'held' | 'clashed' | 'refused';

/** A change that the portal does not have yet. */
export interface OutboxItem {
  id: number;
  state: OutboxState;
  /** Such as "Resolve" or "Request takedown". */
  summary: string;
  /** The note or description that the analyst wrote. */
  text: string | null;
  tickets: TicketName[];
  madeAt: string;
  /** Why it clashed or was refused. */
  problem: string | null;
}

export interface OfflineStatus extends OfflineSettings {
  /** Why the portal cannot be reached, or null if it can. */
  outage: string | null;
  /** When the offline copy was last known to be the same as the portal. */
  currentAt: string | null;
  hasWholeCatalogues: boolean;
  /** False with no keychain: then the cache and the outbox last until exit. */
  isOnDisk: boolean;
  cacheBytes: number;
  copyBytes: number;
  outbox: OutboxItem[];
}

/** `send` overrules a colleague, or tries a refused change again. */
const decisionSchema = z.object({
  ids: z.array(z.int()),
  choice: z.enum(['send', 'discard']),
});
export type OutboxDecision = z.infer<typeof decisionSchema>;

const nothing = z.undefined();

export const OFFLINE_REQUESTS = {
  'offline:read-status': nothing,
  'offline:reconnect': nothing,
  'offline:decide': decisionSchema,
  'offline:configure': offlineSettingsSchema.partial(),
  'offline:clear-cache': nothing,
};

export interface OfflineReplies {
  /** Null unless someone is signed in to a team portal. */
  'offline:read-status': OfflineStatus | null;
}

export interface OfflineEvents {
  'offline:changed': undefined;
}
