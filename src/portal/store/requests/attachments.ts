import { ApiError } from '#shared/api-error.ts';
import type { Attachment } from '#shared/api/requests.ts';
import type { RecordKey } from '../records.ts';
import { inScope, type View } from '../scope.ts';
import { sql } from '../sql.ts';

export interface StoredFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** It is hashed on arrival, so that the write lock is not held for that. */
export interface Upload extends StoredFile {
  sha256: string;
}

/** Stores the bytes, and returns what the request's own record says about them. */
export function storeAttachment(view: View, request: RecordKey, upload: Upload): Attachment {
  const { name, bytes, sha256 } = upload;
  const { id } = view.db.one<{ id: number }>(sql`
    INSERT INTO attachments (owner, record_id, name, bytes)
    VALUES (${request.owner}, ${request.id}, ${name}, ${bytes}) RETURNING id`);
  const created_at = new Date().toISOString();
  return { id, name, size: bytes.length, sha256, author: view.principal.name, created_at };
}

export function readAttachment({ db, principal }: View, id: string | number): StoredFile {
  const file = db.get<StoredFile>(sql`
    SELECT name, bytes FROM attachments a WHERE id = ${id} AND ${inScope(principal, 'a')}`);
  if (!file) throw new ApiError('NotFound', `There is no attachment ${id}.`);
  return file;
}
