import type { QueryClient, QueryKey } from '@tanstack/react-query';

export interface Edit<Item> {
  ids: Set<number>;
  /** It is also given records that the portal has changed already, and must leave those alone. */
  apply: (item: Item) => Item;
}

/**
 * Shows edits before the portal has answered. The cache holds the portal's latest copy of a record
 * with the unsettled edits on top, so a refetch between two quick edits takes neither back, and
 * a refused edit can be rolled back on its own.
 */
export class EarlyEdits<Item extends { id: number }> {
  readonly #client: QueryClient;
  readonly #keyOf: (id: number) => QueryKey;
  readonly #edits = new Set<Edit<Item>>();
  readonly #confirmed = new Map<number, Item>();
  #isShowing = false;

  constructor(client: QueryClient, keyOf: (id: number) => QueryKey) {
    this.#client = client;
    this.#keyOf = keyOf;
    client.getQueryCache().subscribe((event) => {
      if (event.type !== 'updated' || event.action.type !== 'success' || this.#isShowing) return;
      const id = Number(event.query.queryKey.at(-1));
      if (!this.#isEdited(id) || client.getQueryState(keyOf(id)) !== event.query.state) return;
      this.#confirmed.delete(id);
      this.#show(id);
    });
  }

  begin(edit: Edit<Item>): void {
    this.#edits.add(edit);
    for (const id of edit.ids) this.#show(id);
  }

  /** Takes an edit off the screen, for all of its records or for some. */
  rollBack(edit: Edit<Item>, ids: number[] = [...edit.ids]): void {
    for (const id of ids) edit.ids.delete(id);
    for (const id of ids) this.#show(id);
    this.#forget(ids);
  }

  /** Call this once the portal's own copies have been fetched again. */
  settle(edit: Edit<Item>): void {
    this.#edits.delete(edit);
    for (const id of edit.ids) {
      const item = this.#confirmed.get(id);
      if (item) this.#confirmed.set(id, edit.apply(item));
    }
    this.#forget(edit.ids);
  }

  #show(id: number): void {
    let item = this.#confirmed.get(id) ?? this.#client.getQueryData<Item>(this.#keyOf(id));
    if (!item) return;
    this.#confirmed.set(id, item);
    for (const edit of this.#edits) if (edit.ids.has(id)) item = edit.apply(item);
    this.#isShowing = true;
    this.#client.setQueryData<Item>(this.#keyOf(id), item);
    this.#isShowing = false;
  }

  #isEdited(id: number): boolean {
    return [...this.#edits].some(({ ids }) => ids.has(id));
  }

  #forget(ids: Iterable<number>): void {
    for (const id of ids) if (!this.#isEdited(id)) this.#confirmed.delete(id);
  }
}
