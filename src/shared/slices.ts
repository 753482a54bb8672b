export interface Slice<Item> {
  items: Item[];
  /** The share of the list that comes before it, from 0 to 1. */
  progress: number;
}

/** A list in pieces of at most `length`, such as one for each transaction. */
export function* slicesOf<Item>(list: readonly Item[], length: number): Generator<Slice<Item>> {
  for (let start = 0; start < list.length; start += length) {
    yield { items: list.slice(start, start + length), progress: start / list.length };
  }
}
