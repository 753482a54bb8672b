import type { z } from 'zod';
import { FileError } from '../../formats/format.ts';
import { decodeText } from '../../formats/reading/encoding.ts';
import { readJson } from '../../formats/reading/json.ts';
import { DownloadError } from './download-error.ts';

/** What a collector itself must understand of a reply, such as its paging. */
export function parseReply<Value>(url: URL, bytes: Uint8Array, schema: z.ZodType<Value>): Value {
  const { success, data } = schema.safeParse(jsonOf(url, bytes));
  if (success) return data;
  throw new DownloadError(
    `${url.host} did not send the JSON that was expected. Check the address.`,
  );
}

/** Undefined if the reply is not JSON. */
export function jsonOf({ host }: URL, bytes: Uint8Array): unknown {
  try {
    return readJson(decodeText(bytes)).json;
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    throw new DownloadError(`The reply from ${host} ${error.message}.`);
  }
}

/** A search that found nothing. No format can tell whose empty list it is. */
export function isEmptyList(bytes: Uint8Array): boolean {
  return bytes.length < 100 && /^\s*\[\s*\]\s*$/.test(decodeText(bytes));
}
