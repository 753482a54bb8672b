// Windows has no numbered badge, only an overlay picture, and the main process has no canvas.

export const BADGE_SIZE = 32;

const GLYPH = { width: 3, height: 5 };
/** Five rows of three dots each. */
const GLYPHS: Record<string, string> = {
  0: '111101101101111',
  1: '010110010010111',
  2: '111001111100111',
  3: '111001111001111',
  4: '101101111001001',
  5: '111100111001111',
  6: '111100111101111',
  7: '111001001001001',
  8: '111101111101111',
  9: '111101111001111',
  '+': '000010111010000',
};
const RED_BGR = [0x46, 0x42, 0xcd];
const WHITE_BGR = [0xff, 0xff, 0xff];

/** A white count on a red disc, as premultiplied BGRA. */
export function badgeBitmap(count: number): Buffer {
  const text = count > 99 ? '+99' : String(count);
  const bitmap = Buffer.alloc(BADGE_SIZE * BADGE_SIZE * 4);
  const radius = BADGE_SIZE / 2;
  for (let y = 0; y < BADGE_SIZE; y++) {
    for (let x = 0; x < BADGE_SIZE; x++) {
      const fromEdge = radius - Math.hypot(x + 0.5 - radius, y + 0.5 - radius);
      const cover = Math.max(0, Math.min(1, fromEdge + 0.5));
      const colour = [...(isInk(text, x, y) ? WHITE_BGR : RED_BGR), 0xff];
      const pixel = colour.map((channel) => Math.round(channel * cover));
      bitmap.set(pixel, (y * BADGE_SIZE + x) * 4);
    }
  }
  return bitmap;
}

function isInk(text: string, x: number, y: number): boolean {
  const scale = text.length > 2 ? 2 : 3;
  const pitch = GLYPH.width + 1;
  const left = Math.floor((BADGE_SIZE - (text.length * pitch - 1) * scale) / 2);
  const top = Math.floor((BADGE_SIZE - GLYPH.height * scale) / 2);
  const column = Math.floor((x - left) / scale);
  const row = Math.floor((y - top) / scale);
  if (column < 0 || row < 0 || column % pitch === GLYPH.width) return false;
  const glyph = GLYPHS[text.charAt(Math.floor(column / pitch))];
  return glyph?.[row * GLYPH.width + (column % pitch)] === '1';
}
