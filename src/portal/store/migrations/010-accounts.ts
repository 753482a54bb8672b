import type { Database } from '../database.ts';

export function accounts(db: Database): void {
  db.runScript(`
    ALTER TABLE clients ADD COLUMN parent_id INTEGER;
    -- Null is every module, including any that a later version adds.
    ALTER TABLE clients ADD COLUMN modules TEXT;
    ALTER TABLE clients ADD COLUMN saml TEXT;

    CREATE TABLE users (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      email TEXT NOT NULL UNIQUE,
      domain TEXT AS (substr(email, instr(email, '@') + 1)) STORED,
      client_id INTEGER NOT NULL,
      role TEXT NOT NULL,
      firstname TEXT NOT NULL,
      lastname TEXT NOT NULL,
      phone TEXT NOT NULL DEFAULT '',
      password_hash TEXT,
      registered INTEGER NOT NULL DEFAULT 0,
      disabled INTEGER NOT NULL DEFAULT 0,
      force_2fa INTEGER NOT NULL,
      totp_secret TEXT,
      pending_totp_secret TEXT,
      last_totp_step INTEGER NOT NULL DEFAULT 0,
      email_on_reply INTEGER NOT NULL DEFAULT 1,
      created_at TEXT NOT NULL,
      signed_in_at TEXT
    );
    CREATE INDEX users_by_domain ON users (domain);
    CREATE INDEX users_by_client ON users (client_id);
    -- User 1 is the owner, whose read state and saved searches no account may inherit.
    INSERT INTO sqlite_sequence VALUES ('users', 1);

    -- Sessions, API tokens, links and codes. Only a token's SHA-256 is stored.
    CREATE TABLE tokens (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      digest TEXT NOT NULL UNIQUE,
      kind TEXT NOT NULL,
      user_id INTEGER NOT NULL,
      note TEXT NOT NULL,
      created_at TEXT NOT NULL,
      expires_at TEXT,
      used_at TEXT
    );
    CREATE INDEX tokens_by_user ON tokens (user_id, kind);
    CREATE INDEX tokens_by_expiry ON tokens (expires_at);

    CREATE TABLE audit_log (
      id INTEGER PRIMARY KEY AUTOINCREMENT,
      created_at TEXT NOT NULL,
      action TEXT NOT NULL,
      actor TEXT NOT NULL,
      subject TEXT NOT NULL,
      detail TEXT NOT NULL,
      client_id INTEGER,
      address TEXT
    );

    INSERT INTO settings VALUES ('precheck_secret', lower(hex(randomblob(32))));
  `);
}
