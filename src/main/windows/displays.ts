import { screen, type BrowserWindow } from 'electron';
import type { DisplayChoice } from '#shared/ipc/windows.ts';
import { displayAfter, displayOf, leftToRight, sendTo } from './window-placement.ts';
import type { Displays, Placement } from './window-placement.ts';

export function connectedDisplays(): Displays {
  const { id, workArea } = screen.getPrimaryDisplay();
  const others = screen.getAllDisplays().filter((display) => display.id !== id);
  return [{ id, workArea }, ...others.map((other) => ({ id: other.id, workArea: other.workArea }))];
}

/** Returns the function that stops listening. */
export function onDisplaysChanged(listener: () => void): () => void {
  screen.on('display-added', listener);
  screen.on('display-removed', listener);
  screen.on('display-metrics-changed', listener);
  return () => {
    screen.off('display-added', listener);
    screen.off('display-removed', listener);
    screen.off('display-metrics-changed', listener);
  };
}

/** Numbered from left to right, which is how the analyst sees them. */
export function displayChoices(window?: BrowserWindow): DisplayChoice[] {
  const current = window && placementOf(window).display;
  return leftToRight(connectedDisplays()).map(({ id, workArea }, index) => {
    const { label, size } = screen.getDisplayMatching(workArea);
    return {
      id,
      label: `Display ${index + 1} (${label || `${size.width}×${size.height}`})`,
      isCurrent: id === current?.id,
    };
  });
}

export function placementOf(window: BrowserWindow): Placement {
  const bounds = window.getNormalBounds();
  const displays = connectedDisplays();
  const placement = {
    bounds,
    isMaximised: window.isMaximized(),
    display: displayOf(bounds, displays),
  };
  // A maximised window may have been moved away from the display of its normal bounds.
  if (!placement.isMaximised) return placement;
  return sendTo(placement, displayOf(window.getBounds(), displays));
}

export function place(window: BrowserWindow, { bounds, isMaximised }: Placement): void {
  if (window.isMaximized()) window.unmaximize();
  window.setBounds(bounds);
  // Between displays of different scales, Windows sizes the window by the one that it left.
  if (process.platform === 'win32') window.setBounds(bounds);
  if (isMaximised) window.maximize();
}

export function sendToDisplay(window: BrowserWindow, target: number | 'next'): void {
  const displays = connectedDisplays();
  const placement = placementOf(window);
  const display =
    target === 'next'
      ? displayAfter(placement.display, displays)
      : displays.find(({ id }) => id === target);
  if (!display) throw new Error('That display is no longer connected.');
  const move = (): void => place(window, sendTo(placement, display));
  if (window.isFullScreen()) window.once('leave-full-screen', move).setFullScreen(false);
  else move();
}
