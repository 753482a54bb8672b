import type { Stores } from '../../store/signals/signal-store.ts';

export async function linkMentions(_stores: Stores): Promise<void> {}
