import { atom, useSetAtom } from 'jotai';
import type { RequestPreset } from '#shared/request-draft.ts';

export type { RequestPreset };

export const requestFormAtom = atom<RequestPreset | null>(null);

export function useOpenRequestForm(): (preset: RequestPreset) => void {
  return useSetAtom(requestFormAtom);
}
