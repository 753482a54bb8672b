// What passes between the main process and a local portal's utility process.

export interface DatabaseAccess {
  file: string;
  /** Null opens an unencrypted database. */
  key: string | null;
}

/** SQLite's name for a database that is never written to disk. */
export const IN_MEMORY = ':memory:';

/** A workspace's own portal, or the offline copy of a team's. */
export type PortalRole = 'workspace' | 'copy';

export interface RequestMessage {
  kind: 'request';
  id: number;
  method: string;
  url: string;
  headers: [string, string][];
  body: ArrayBuffer | null;
}

export interface ResponseMessage {
  kind: 'response';
  id: number;
  status: number;
  headers: [string, string][];
  body: ArrayBuffer | null;
}

export type MessageToPortal =
  { kind: 'open'; database: DatabaseAccess; role: PortalRole } | RequestMessage | { kind: 'close' };

export type MessageFromPortal =
  { kind: 'opened' } | { kind: 'refused'; message: string } | ResponseMessage;
