// If a file's older version of a signal were stored before its newer one, every import of that
// file could rewrite the signal twice. So a long file is first searched for repeated keys.
import { FileError, type Part, type PartReading } from '../format.ts';
import { AmbiguousDate } from '../reading/dates.ts';
import { KeyList } from './key-list.ts';

type Parts = () => AsyncIterable<Part>;
type KeysOf = (part: Part) => { key: string; date?: string }[];

/** A 1 for each of the file's signals, in order, of which it has a newer version. */
export async function supersededSignals(parts: Parts, reading: PartReading): Promise<Uint8Array> {
  if (reading.roughKeys) {
    const roughKeysOf: KeysOf = (part) => (reading.roughKeys?.(part) ?? []).map((key) => ({ key }));
    const rough = await listKeys(parts, () => roughKeysOf);
    if (rough.repeated().length === 0) return new Uint8Array();
  }
  const exact = await listKeys(parts, () => {
    const read = reading.start();
    return (part) => read(part).signals;
  });
  return exact.superseded();
}

/** A later part may settle the dates of an earlier one, which then has to be read again. */
async function listKeys(parts: Parts, start: () => KeysOf): Promise<KeyList> {
  const first = await pass(parts, start());
  const { keys, doubt } = first.doubt ? await pass(parts, start()) : first;
  if (doubt) throw doubt;
  return keys;
}

async function pass(
  parts: Parts,
  keysOf: KeysOf,
): Promise<{ keys: KeyList; doubt?: AmbiguousDate }> {
  const keys = new KeyList();
  let doubt: AmbiguousDate | undefined;
  const addKeysOf = (part: Part): void => {
    try {
      for (const { key, date } of keysOf(part)) keys.add(key, date);
    } catch (error) {
      if (!(error instanceof AmbiguousDate)) throw error;
      doubt ??= error;
    }
  };
  try {
    for await (const part of parts()) addKeysOf(part);
  } catch (error) {
    // The import will break at the same place, and say what it stored.
    if (!(error instanceof FileError)) throw error;
  }
  return { keys, doubt };
}
