import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import type { WindowItem } from '#shared/window-content.ts';
import { watchLead } from './lead.ts';
import { WindowFrame } from './window-frame.tsx';
import styles from './windows.module.css';

/** An analyst who stays on an alert for this long is reading it, and not passing by. */
const REST_MS = 600;

interface Props {
  /** The hidden spare window has none yet. */
  item: WindowItem | undefined;
  View: ComponentType<{ item: WindowItem }>;
}

/**
 * Shows one item. The spare window draws the alert that is likeliest to be popped out, but keeps it
 * transparent, so that a pop-out of anything else does not flash it.
 */
export function Pinned({ item, View }: Props): ReactElement {
  const likely = useRestingAlert(item === undefined);
  const drawn = item ?? likely;
  return (
    <div className={styles.pinned} aria-busy={item === undefined}>
      <WindowFrame item={drawn}>{drawn && <View item={drawn} />}</WindowFrame>
    </div>
  );
}

/** The alert that the queue's cursor last rested on. */
function useRestingAlert(isWanted: boolean): WindowItem | undefined {
  const [id, setId] = useState<number | null>(null);
  useEffect(() => {
    if (!isWanted) return undefined;
    let timer: number | undefined;
    const stopWatching = watchLead((lead) => {
      clearTimeout(timer);
      timer = setTimeout(() => setId(lead), REST_MS);
    });
    return () => {
      stopWatching();
      clearTimeout(timer);
    };
  }, [isWanted]);
  return id === null ? undefined : { kind: 'alert', id };
}
