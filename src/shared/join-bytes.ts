/** Joins bytes as they arrive. `checkSize` is told how many have come, and throws to stop them. */
export async function joinBytes(
  pieces: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  checkSize: (size: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const placed: [piece: Uint8Array, offset: number][] = [];
  let size = 0;
  for await (const piece of pieces) {
    placed.push([piece, size]);
    size += piece.length;
    checkSize(size);
  }
  const bytes = new Uint8Array(size);
  for (const [piece, offset] of placed) bytes.set(piece, offset);
  return bytes;
}
