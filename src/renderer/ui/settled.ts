import { useEffect, useState } from 'react';

/** Longer than the gap between a held key's repeats, and too short to notice. */
const SETTLING_MS = 150;

/** Whether a value has stopped changing. The first one counts as settled. */
export function useIsSettled(value: string | number): boolean {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled === value;
}
