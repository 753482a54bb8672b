import { nativeImage, type NativeImage } from 'electron';

/** Drawn at twice the size of a tray's usual 16 points. */
const SIZE = 32;
const RADII = { dot: 4.5, ringInside: 10, ringOutside: 14 };
/** A blue that shows on both light and dark panels. macOS uses only the shape. */
const BLUE_BGR = [0xf0, 0x90, 0x4c];

/** A dot in a ring. The main process has no canvas, so it is made of premultiplied BGRA pixels. */
export function trayIcon(): NativeImage {
  const bitmap = Buffer.alloc(SIZE * SIZE * 4);
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const cover = coverAt(Math.hypot(x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2));
      const pixel = [...BLUE_BGR, 0xff].map((channel) => Math.round(channel * cover));
      bitmap.set(pixel, (y * SIZE + x) * 4);
    }
  }
  const icon = nativeImage.createFromBitmap(bitmap, { width: SIZE, height: SIZE, scaleFactor: 2 });
  icon.setTemplateImage(true);
  return icon;
}

function coverAt(radius: number): number {
  const depthInRing = Math.min(radius - RADII.ringInside, RADII.ringOutside - radius);
  const depth = Math.max(RADII.dot - radius, depthInRing);
  return Math.min(1, Math.max(0, depth + 0.5));
}
