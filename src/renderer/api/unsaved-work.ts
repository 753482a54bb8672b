import { useEffect, useId } from 'react';
import { MOST_UNSAVED, type UnsavedWork } from '#shared/ipc/upkeep.ts';
import { askDesktop } from './desktop.ts';

const held = new Map<string, UnsavedWork>();

/**
 * Tells the desktop what this window holds under `key`, or with null that it holds it no longer.
 * The desktop then asks before the window closes, and does not restart for an update.
 */
export function holdUnsaved(key: string, work: UnsavedWork | null): void {
  if (work) held.set(key, work);
  else if (!held.delete(key)) return;
  askDesktop('window:report-unsaved', [...held.values()].slice(0, MOST_UNSAVED)).catch(
    console.error,
  );
}

/** The same, for as long as a component is there and `isUnsaved`. */
export function useUnsavedWork(title: string, isUnsaved: boolean, { isStored = false } = {}): void {
  const key = useId();
  useEffect(() => {
    if (isUnsaved) holdUnsaved(key, { title, isStored });
    return () => holdUnsaved(key, null);
  }, [key, title, isUnsaved, isStored]);
}
