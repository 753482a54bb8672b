// What passes between the main process and a local portal's utility process.
import type { Fault } from './fault.ts';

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

/** A collector's request. The main process sends it, through Chromium. */
export type FetchMessage =
  | { kind: 'fetch'; id: number; url: string; headers: Record<string, string> }
  | { kind: 'fetch-abort'; id: number };

/** The reply to it, a piece at a time, so that the portal can time it and cap its size. */
export type FetchedMessage = { kind: 'fetched'; id: number } & FetchedPiece;

export type FetchedPiece =
  | { piece: 'head'; status: number; headers: [string, string][] }
  | { piece: 'bytes'; bytes: Uint8Array }
  | { piece: 'end' }
  | { piece: 'error'; message: string };

/** Given to a portal that has collectors. With a `refusal`, the machine's policy has them off. */
export interface Collecting {
  refusal: string | undefined;
}

export type MessageToPortal =
  | { kind: 'open'; database: DatabaseAccess; role: PortalRole; collecting: Collecting | undefined }
  | RequestMessage
  | FetchedMessage
  | { kind: 'close' };

export type MessageFromPortal =
  | { kind: 'opened' }
  | { kind: 'refused'; message: string; fault: Fault }
  | { kind: 'fault'; fault: Fault }
  | ResponseMessage
  | FetchMessage;
