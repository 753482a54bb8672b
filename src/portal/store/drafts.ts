// A draft is one user's own, so it stays out of the change log, which a whole client reads.
import { ApiError } from '#shared/api-error.ts';
import type { Draft, DraftList } from '#shared/api/drafts.ts';
import type { StoredFile } from './requests/attachments.ts';
import type { View } from './scope.ts';
import { sql } from './sql.ts';

const KEY_LENGTH = 200;
const DRAFTS_KEPT = 100;

export function readDraft({ db, principal }: View, key: string): Draft {
  const row = db.get<{ content: string }>(sql`
    SELECT content FROM drafts WHERE user_id = ${principal.userId} AND key = ${key}`);
  return { content: JSON.parse(row?.content ?? 'null') };
}

/** The last one written comes first. */
export function listDrafts({ db, principal }: View): DraftList {
  const rows = db.all<{ key: string; content: string }>(sql`
    SELECT key, content FROM drafts WHERE user_id = ${principal.userId} ORDER BY rowid DESC`);
  return { data: rows.map(({ key, content }) => ({ key, content: JSON.parse(content) })) };
}

export function saveDraft({ db, principal }: View, key: string, { content }: Draft): void {
  if (key.length > KEY_LENGTH) {
    throw new ApiError('LimitExceeded', `A draft's key has at most ${KEY_LENGTH} characters.`);
  }
  const { others } = db.one<{ others: number }>(sql`
    SELECT count(*) AS others FROM drafts WHERE user_id = ${principal.userId} AND key != ${key}`);
  if (others >= DRAFTS_KEPT) {
    throw new ApiError('LimitExceeded', `At most ${DRAFTS_KEPT} drafts are kept for one user.`);
  }
  db.run(sql`
    INSERT OR REPLACE INTO drafts
    VALUES (${principal.userId}, ${key}, ${JSON.stringify(content ?? null)})`);
}

export function deleteDraft({ db, principal }: View, key: string): void {
  db.run(sql`DELETE FROM drafts WHERE user_id = ${principal.userId} AND key = ${key}`);
  db.run(sql`DELETE FROM draft_files WHERE user_id = ${principal.userId} AND key = ${key}`);
}

export function readDraftFiles({ db, principal }: View, key: string): StoredFile[] {
  return db.all<StoredFile>(sql`
    SELECT name, bytes FROM draft_files
    WHERE user_id = ${principal.userId} AND key = ${key} ORDER BY id`);
}

/** Files need a draft, so that the limit on drafts also limits them. */
export function replaceDraftFiles(view: View, key: string, files: StoredFile[]): void {
  const { db, principal } = view;
  if (readDraft(view, key).content === null) {
    throw new ApiError('NotFound', `There is no draft ${key}.`);
  }
  db.run(sql`DELETE FROM draft_files WHERE user_id = ${principal.userId} AND key = ${key}`);
  for (const { name, bytes } of files) {
    db.run(sql`
      INSERT INTO draft_files (user_id, key, name, bytes)
      VALUES (${principal.userId}, ${key}, ${name}, ${bytes})`);
  }
}
