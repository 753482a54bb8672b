import type { Database } from './database.ts';
import { sql } from './sql.ts';

// Whether a value is plain text or JSON is part of the stored format, so a name never changes sides.
type TextName =
  | 'precheck_secret'
  | 'signal_era'
  | 'signals_merged_through'
  | 'site_url'
  | 'swept_before'
  | 'vocabularies';
type JsonName = 'portal' | 'principal' | 'progress' | 'retention' | 'signal_cluster';
type Name = TextName | JsonName;

export function readTextSetting(db: Database, name: TextName): string | undefined {
  return read(db, name);
}

export function saveTextSetting(db: Database, name: TextName, value: string): void {
  save(db, name, value);
}

/** Undefined if it was never saved. */
export function readJsonSetting(db: Database, name: JsonName): unknown {
  const text = read(db, name);
  return text === undefined ? undefined : JSON.parse(text);
}

export function saveJsonSetting(db: Database, name: JsonName, value: unknown): void {
  save(db, name, JSON.stringify(value));
}

export function removeSetting(db: Database, name: Name): void {
  db.run(sql`DELETE FROM settings WHERE name = ${name}`);
}

function read(db: Database, name: Name): string | undefined {
  return db.get<{ value: string }>(sql`SELECT value FROM settings WHERE name = ${name}`)?.value;
}

function save(db: Database, name: Name, value: string): void {
  db.run(sql`INSERT OR REPLACE INTO settings VALUES (${name}, ${value})`);
}
