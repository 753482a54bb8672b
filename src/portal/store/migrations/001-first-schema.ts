import type { Database } from '../database.ts';

/** Every `owner` is a client's id, or 0 for what is common to all clients. */
export function firstSchema(db: Database): void {
  db.runScript(CLIENTS + RECORDS + SIGNALS + WORK);
}

// Text is tokenised by our own code, so FTS5 only has to split it at the spaces.
const TEXT_INDEX = `fts5(
  tokens, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '.@:-_+'"
)`;

const CLIENTS = `
  CREATE TABLE clients (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    profile TEXT NOT NULL DEFAULT '{}'
  );
  INSERT INTO clients (id, name) VALUES (1, 'My organisation');

  -- The sectors, locations and technologies that each profile covers.
  CREATE TABLE profile_targets (
    client_id INTEGER NOT NULL,
    record_id INTEGER NOT NULL,
    PRIMARY KEY (client_id, record_id)
  ) WITHOUT ROWID;
`;

const RECORDS = `
  -- Catalogue entries, tickets and findings. A row has no data, and is not listed, while it is
  -- only the target of a link, or after it was merged into another.
  CREATE TABLE records (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    collection TEXT NOT NULL,
    owner INTEGER NOT NULL,
    identity TEXT,
    merged_into INTEGER,
    version INTEGER NOT NULL DEFAULT 0,
    sequence INTEGER NOT NULL DEFAULT 0,
    listed INTEGER AS (data IS NOT NULL) STORED,
    name TEXT COLLATE NOCASE AS (data ->> 'name') STORED,
    external_id TEXT COLLATE NOCASE AS (data ->> 'external_id') STORED,
    status TEXT COLLATE NOCASE AS (data ->> 'status') STORED,
    priority_rank INTEGER AS (
      CASE data ->> 'priority'
        WHEN 'low' THEN 1 WHEN 'medium' THEN 2 WHEN 'high' THEN 3 WHEN 'critical' THEN 4
      END
    ) STORED,
    published_at TEXT AS (data ->> 'published_at') STORED,
    updated_at TEXT AS (data ->> 'updated_at') STORED,
    data TEXT
  );
  CREATE UNIQUE INDEX records_by_identity ON records (identity, collection, owner);
  CREATE INDEX records_by_survivor ON records (merged_into) WHERE merged_into IS NOT NULL;
  CREATE INDEX records_by_sequence ON records (collection, sequence, owner) WHERE listed;
  CREATE INDEX records_by_name ON records (collection, name, owner) WHERE listed;
  CREATE INDEX records_by_urgency
    ON records (collection, priority_rank DESC, published_at, id, status, owner) WHERE listed;
  CREATE VIRTUAL TABLE records_text USING ${TEXT_INDEX};

  -- What each source says about a record.
  CREATE TABLE versions (
    id INTEGER PRIMARY KEY,
    owner INTEGER NOT NULL,
    source TEXT NOT NULL,
    source_key TEXT NOT NULL,
    record_id INTEGER NOT NULL,
    precedence INTEGER NOT NULL,
    source_date TEXT NOT NULL,
    digest TEXT NOT NULL,
    fields TEXT NOT NULL,
    original TEXT,
    UNIQUE (owner, source, source_key)
  );
  CREATE INDEX versions_by_record ON versions (record_id);

  -- A merge moves from_id and to_id. The stated ends stay, so that it can be undone.
  CREATE TABLE links (
    from_id INTEGER NOT NULL,
    kind TEXT NOT NULL,
    to_id INTEGER NOT NULL,
    owner INTEGER NOT NULL,
    amount INTEGER NOT NULL,
    stated_from INTEGER NOT NULL,
    stated_to INTEGER NOT NULL,
    version_id INTEGER
  );
  CREATE INDEX links_forward ON links (from_id, kind, to_id, owner);
  CREATE INDEX links_backward ON links (to_id, kind, from_id, owner);

  CREATE TABLE merge_decisions (
    first_id INTEGER NOT NULL,
    second_id INTEGER NOT NULL,
    is_same INTEGER NOT NULL,
    PRIMARY KEY (first_id, second_id)
  ) WITHOUT ROWID;

  CREATE TABLE changes (
    sequence INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,
    collection TEXT NOT NULL,
    record_id INTEGER,
    action TEXT NOT NULL,
    changed_at TEXT NOT NULL
  );
`;

const SIGNALS = `
  -- row_id rises with the event's time, so that "newest first" needs no sort.
  CREATE TABLE signals (
    row_id INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE COLLATE NOCASE,
    owner INTEGER NOT NULL,
    sequence INTEGER NOT NULL UNIQUE,
    source_date TEXT NOT NULL,
    digest TEXT NOT NULL,
    entities TEXT NOT NULL,
    data TEXT NOT NULL,
    original TEXT
  );
  CREATE VIRTUAL TABLE signals_text USING ${TEXT_INDEX};

  CREATE TABLE signal_entities (
    collection TEXT NOT NULL,
    entity_id INTEGER NOT NULL,
    row_id INTEGER NOT NULL,
    PRIMARY KEY (collection, entity_id, row_id)
  ) WITHOUT ROWID;

  CREATE TABLE signal_sequence (latest INTEGER NOT NULL);
  INSERT INTO signal_sequence VALUES (0);
`;

const WORK = `
  CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;

  CREATE TABLE tasks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,
    process_id INTEGER NOT NULL,
    cancel_requested INTEGER NOT NULL DEFAULT 0,
    status TEXT AS (data ->> 'status') STORED,
    data TEXT NOT NULL
  );

  -- How far each rule has read for each client.
  CREATE TABLE detection_cursors (
    client_id INTEGER NOT NULL,
    rule TEXT NOT NULL,
    profile_digest TEXT NOT NULL,
    sequence INTEGER NOT NULL,
    PRIMARY KEY (client_id, rule)
  ) WITHOUT ROWID;

  CREATE TABLE idempotent_replies (
    user_id INTEGER NOT NULL,
    key TEXT NOT NULL,
    request_digest TEXT NOT NULL,
    reply TEXT NOT NULL,
    created_at TEXT NOT NULL,
    PRIMARY KEY (user_id, key)
  );
`;
