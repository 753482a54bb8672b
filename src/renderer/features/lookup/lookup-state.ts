import { atom, useAtom } from 'jotai';
import { useSearchParams } from 'react-router-dom';
import type { IndicatorType } from '#shared/api/indicators.ts';
import type { LookupRequest } from '#shared/api/lookup.ts';

const LONGEST_TEXT_IN_URL = 1000;
const REMEMBERED_PASTES = 20;
/** Each is also the name of a parameter: `?domain=payroll.zip`. */
const CHOOSABLE_TYPES = ['domain', 'filename'] as const;

/** Long texts stay in this window's memory, and the URL holds only their key. */
const pastesAtom = atom<{ key: string; text: string }[]>([]);

export interface LookupState extends LookupRequest {
  /** Short, and different for each text. */
  textKey: string;
  /** The URL names a long text that this window no longer has. */
  isForgotten: boolean;
  lookUp: (text: string) => void;
  choose: (value: string, type: IndicatorType) => void;
}

export function useLookupState(): LookupState {
  const [parameters, setParameters] = useSearchParams();
  const [pastes, setPastes] = useAtom(pastesAtom);
  const pasteKey = parameters.get('paste');
  const pasted = pastes.find(({ key }) => key === pasteKey);
  const text = pasted?.text ?? parameters.get('text') ?? '';
  const chosen = CHOOSABLE_TYPES.flatMap((type) =>
    parameters.getAll(type).map((value) => [value, type] as const),
  );

  const lookUp = (next: string): void => {
    if (next === text && pasteKey === (pasted?.key ?? null)) return;
    if (next.length <= LONGEST_TEXT_IN_URL) {
      setParameters(next ? { text: next } : {});
      return;
    }
    const key = crypto.randomUUID();
    setPastes([...pastes, { key, text: next }].slice(-REMEMBERED_PASTES));
    setParameters({ paste: key });
  };
  const choose = (value: string, type: IndicatorType): void => {
    const next = new URLSearchParams(parameters);
    for (const each of CHOOSABLE_TYPES) next.delete(each, value.toLowerCase());
    next.append(type, value.toLowerCase());
    setParameters(next, { replace: true });
  };
  const isForgotten = pasteKey !== null && !pasted;
  const types = Object.fromEntries(chosen);
  return { text, types, textKey: pasteKey ?? text, isForgotten, lookUp, choose };
}
