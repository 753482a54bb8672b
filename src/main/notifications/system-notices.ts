import { app, nativeImage, Notification, type BrowserWindow } from 'electron';
import { countOf } from '#shared/words.ts';
import type { Notice } from './alert-notice.ts';
import { BADGE_SIZE, badgeBitmap } from './badge-bitmap.ts';

const MOST_KEPT = 20;

/** One workspace's notifications in the system's own tray. */
export class SystemNotices {
  readonly #open: (route: string) => void;
  /** A notification that is collected as garbage no longer answers a click. */
  readonly #shown: Notification[] = [];

  constructor(open: (route: string) => void) {
    this.#open = open;
  }

  show({ title, body, route }: Notice): void {
    const notification = new Notification({ title, body });
    notification.on('click', () => this.#open(route));
    notification.show();
    this.#shown.push(notification);
    if (this.#shown.length > MOST_KEPT) this.#shown.shift()?.close();
  }

  withdraw(): void {
    for (const notification of this.#shown.splice(0)) notification.close();
  }
}

export function showBadge(count: number, window: BrowserWindow | undefined): void {
  if (process.platform !== 'win32') {
    app.setBadgeCount(count);
    return;
  }
  const size = { width: BADGE_SIZE, height: BADGE_SIZE };
  const overlay = count > 0 ? nativeImage.createFromBitmap(badgeBitmap(count), size) : null;
  window?.setOverlayIcon(overlay, countOf(count, 'new alert'));
}
