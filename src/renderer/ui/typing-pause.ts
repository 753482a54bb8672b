import { useEffect, useEffectEvent } from 'react';

const PAUSE_MS = 150;

/** Reports the text once it has stopped changing. Undefined means that nothing is being typed. */
export function useTypingPause(typed: string | undefined, onPause: (text: string) => void): void {
  const report = useEffectEvent(onPause);
  useEffect(() => {
    if (typed === undefined) return undefined;
    const timer = setTimeout(() => report(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
}
