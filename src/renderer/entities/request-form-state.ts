import { atom, useSetAtom } from 'jotai';

/** What the request form starts from. */
export interface RequestPreset {
  subject?: 'takedown' | 'intelligence' | 'support' | 'premium';
  /** The alert or report that it is about. */
  ticketId?: number;
  /** For a takedown, the URL or host to take down. */
  target?: string;
}

export const requestFormAtom = atom<RequestPreset | null>(null);

export function useOpenRequestForm(): (preset: RequestPreset) => void {
  return useSetAtom(requestFormAtom);
}
