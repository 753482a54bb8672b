// A backup is a line that names the format, a line of JSON, and then an SQLite database. An
// encrypted database looks like noise, so only the lines can tell damage from a wrong passphrase.
import { createHash, scryptSync } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { protectionSchema } from '#shared/backup.ts';
import { MEGABYTE } from '#shared/limits.ts';

const FIRST_LINE = 'Watchfloor backup\n';
/** From 2 on the database may be under AEGIS, which 0.1.0 would take for a wrong passphrase. */
const FORMAT = 2;
const LONGEST_HEADER = 4096;
/** A backup can be guessed at offline, so each guess costs 128 MB. */
const SCRYPT = { N: 2 ** 17, r: 8, p: 1, maxmem: 256 * MEGABYTE };

export const DAMAGED = 'it is damaged or incomplete. Use another backup';
export const TOO_NEW = 'it was made by a newer version of Watchfloor. Update Watchfloor first';

const labelSchema = z.object({
  created_at: z.iso.datetime(),
  protection: protectionSchema,
  salt: z.hex(),
});
export type Label = z.infer<typeof labelSchema>;

const headerSchema = labelSchema.extend({ format: z.literal([1, FORMAT]), sha256: z.hex() });
const laterHeaderSchema = z.object({ format: z.int().gt(FORMAT) });

export function keyFromPassphrase(passphrase: string, { salt }: Label): string {
  // Keyboards differ in how they compose an accented letter.
  return `raw:${scryptSync(passphrase.normalize('NFC'), salt, 32, SCRYPT).toString('hex')}`;
}

export async function isBackupFile(file: string): Promise<boolean> {
  return (await readStart(file)).startsWith(FIRST_LINE);
}

export async function pack(databaseFile: string, label: Label, file: string): Promise<void> {
  const header = { format: FORMAT, ...label, sha256: await checksumOf(label, databaseFile) };
  const output = createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true });
  output.write(`${FIRST_LINE}${JSON.stringify(header)}\n`);
  await pipeline(createReadStream(databaseFile), output);
}

/** Takes the database out of a backup, and checks that every byte is as it was written. */
export async function unpack(file: string, databaseFile: string): Promise<Label> {
  const [line = ''] = (await readStart(file)).slice(FIRST_LINE.length).split('\n');
  const { sha256, ...label } = parseHeader(line);
  const start = FIRST_LINE.length + line.length + 1;
  await pipeline(createReadStream(file, { start }), createWriteStream(databaseFile));
  if (sha256 !== (await checksumOf(label, databaseFile))) throw new Error(DAMAGED);
  return label;
}

function parseHeader(line: string): z.infer<typeof headerSchema> {
  let json: unknown;
  try {
    json = JSON.parse(line);
    return headerSchema.parse(json);
  } catch {
    throw new Error(laterHeaderSchema.safeParse(json).success ? TOO_NEW : DAMAGED);
  }
}

async function readStart(file: string): Promise<string> {
  return (await buffer(createReadStream(file, { end: LONGEST_HEADER }))).toString('latin1');
}

async function checksumOf(label: Label, databaseFile: string): Promise<string> {
  const hash = createHash('sha256').update(`${label.created_at} ${label.protection} ${label.salt}`);
  for await (const chunk of createReadStream(databaseFile)) hash.update(chunk);
  return hash.digest('hex');
}
