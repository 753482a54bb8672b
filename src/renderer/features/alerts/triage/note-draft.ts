import { useState } from 'react';
import type { DialogProps } from './dialog-props.ts';
import type { Step } from './steps.ts';

/** By the ids that each is for. They are kept in memory only, because they may be secret. */
const drafts = new Map<string, string>();

interface NoteDraft {
  text: string;
  setText: (text: string) => void;
  /** Takes the step that carries the note. If it is refused, the note is a draft again. */
  send: (step: Step) => void;
}

/** A note that outlasts a dialog closed by accident. */
export function useNoteDraft({ ids, take }: DialogProps): NoteDraft {
  const key = ids.join();
  const [text, setText] = useState(drafts.get(key) ?? '');
  return {
    text,
    setText(typed) {
      drafts.set(key, typed);
      setText(typed);
    },
    send(step) {
      drafts.delete(key);
      void take(step).then((isTaken) => isTaken || drafts.set(key, text));
    },
  };
}
