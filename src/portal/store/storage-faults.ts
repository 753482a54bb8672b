import { messageOf } from '#shared/api-error.ts';

/** What is wrong with the place where a workspace is kept, and what its owner can do about it. */
export interface StorageFault {
  cause: string;
  wayOn: string;
}

const MAKE_ROOM = 'Make room on the disk, then try again.';

const FAULTS: [code: RegExp, fault: StorageFault][] = [
  [/^(?:SQLITE_FULL|ENOSPC|EDQUOT|EFBIG)$/, { cause: 'the disk is full', wayOn: MAKE_ROOM }],
  // SQLite reports a quota, and a disk with no room for its shared memory, as failed writes.
  [
    /^SQLITE_IOERR_(?:WRITE|FSYNC|TRUNCATE|SHM)/,
    { cause: 'the disk is full or failing', wayOn: MAKE_ROOM },
  ],
  [
    /^(?:SQLITE_(?:READONLY|CANTOPEN)|EACCES|EPERM|EROFS)/,
    {
      cause: 'the file or its folder cannot be written to',
      wayOn: 'Give yourself permission to write there, then try again.',
    },
  ],
  [/^SQLITE_(?:CORRUPT|NOTADB)/, { cause: 'the database is damaged', wayOn: 'Restore a backup.' }],
  [/^SQLITE_IOERR/, { cause: 'the disk cannot be read', wayOn: 'Check the disk, then try again.' }],
];

/** It goes by the code alone, because an error from a worker thread has lost its class. */
export function storageFaultOf(error: unknown): StorageFault | undefined {
  const code = error instanceof Object && 'code' in error ? String(error.code) : '';
  return FAULTS.find(([pattern]) => pattern.test(code))?.[1];
}

/** Why long work ended early. */
export function describeStoppage(error: unknown): string {
  const fault = storageFaultOf(error);
  if (!fault) return messageOf(error);
  return `This stopped because ${fault.cause}. What it had stored is kept. ${fault.wayOn}`;
}
