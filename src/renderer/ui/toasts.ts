import { OverlayToaster, type Intent, type Toaster, type ToastProps } from '@blueprintjs/core';
import { messageOf } from '#shared/api-error.ts';

const READING_TIME_MS = { short: 3000, medium: 6000, long: 12_000 };
const DEED_KEY = 'deed';

let toaster: Promise<Toaster> | undefined;

/** A toast replaces the one with the same key, instead of piling up. */
function put(key: string, toast: ToastProps): void {
  toaster ??= OverlayToaster.create({ position: 'bottom', maxToasts: 5 });
  void toaster.then((ready) => ready.show(toast, key));
}

function show(message: string, intent: Intent, timeout: number): void {
  put(message, { message, intent, timeout });
}

/** Says what was just done, in place of what was done before. */
export function showDeed(message: string, undo?: () => void): void {
  const action = undo && { text: 'Undo', onClick: undo };
  put(DEED_KEY, { message, action, timeout: READING_TIME_MS.medium });
}

export function hideDeed(): void {
  void toaster?.then((ready) => ready.dismiss(DEED_KEY));
}

export function showSuccess(message: string): void {
  show(message, 'success', READING_TIME_MS.short);
}

/** With no file, the analyst cancelled the dialog, and there is nothing to say. */
export function showSaved(file: string | null): void {
  if (file) showSuccess(`Saved ${file}`);
}

export function showWarning(error: unknown): void {
  show(messageOf(error), 'warning', READING_TIME_MS.long);
}

export function showError(error: unknown): void {
  show(messageOf(error), 'danger', READING_TIME_MS.long);
}
