import { useState } from 'react';
import { holdUnsaved } from '#renderer/api/unsaved-work.ts';
import { nameOfAlerts } from './deeds.ts';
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
  const [text, setText] = useState(drafts.get(ids.join()) ?? '');
  return {
    text,
    setText(typed) {
      keep(ids, typed);
      setText(typed);
    },
    send(step) {
      keep(ids, '');
      void take(step).then((isTaken) => isTaken || keep(ids, text));
    },
  };
}

function keep(ids: readonly number[], text: string): void {
  const key = ids.join();
  if (text) drafts.set(key, text);
  else drafts.delete(key);
  const work = { title: `Note on ${nameOfAlerts(ids)}`, isStored: false };
  holdUnsaved(`note-${key}`, text.trim() ? work : null);
}
