import { OverlayToaster, type Intent, type Toaster } from '@blueprintjs/core';
import { messageOf } from '#shared/api-error.ts';

const READING_TIME_MS = { short: 3000, long: 12_000 };

let toaster: Promise<Toaster> | undefined;

function show(message: string, intent: Intent, timeout: number): void {
  toaster ??= OverlayToaster.create({ position: 'bottom', maxToasts: 5 });
  // The message is its own key, so that a repeat replaces the toast instead of piling up.
  void toaster.then((ready) => ready.show({ message, intent, timeout }, message));
}

export function showSuccess(message: string): void {
  show(message, 'success', READING_TIME_MS.short);
}

export function showWarning(error: unknown): void {
  show(messageOf(error), 'warning', READING_TIME_MS.long);
}

export function showError(error: unknown): void {
  show(messageOf(error), 'danger', READING_TIME_MS.long);
}
