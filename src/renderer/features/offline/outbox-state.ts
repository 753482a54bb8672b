import { atom } from 'jotai';
import type { OutboxItem } from '#shared/ipc/offline.ts';

export const isOutboxOpenAtom = atom(false);

export function needsChoice({ state }: OutboxItem): boolean {
  return state === 'clashed' || state === 'refused';
}
