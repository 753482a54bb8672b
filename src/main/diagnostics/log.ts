import path from 'node:path';
import type { Fault } from '#shared/fault.ts';
import type { WorkspaceKind } from '#shared/ipc/workspaces.ts';
import type { RequestChannel } from '#shared/ipc.ts';
import type { UpdateStatus } from '#shared/update-status.ts';
import { RotatingFile } from './rotating-file.ts';

const FILE_BYTES = 1_000_000;
/** An outage fails the same poll for hours, which must not push all else out of the log. */
const REPEAT_AFTER_MS = 60_000;

/** All that can be logged. No field may take text from an analyst, a file or a server. */
type LogEntry =
  | { event: 'started'; version: string; policy: 'none' | 'applied' | 'unusable' }
  | { event: 'stopped' }
  | { event: 'error'; source: 'main' | 'portal' | 'window' | 'updater'; fault: Fault }
  | { event: 'desktop-request-failed'; channel: RequestChannel; fault: Fault }
  | { event: 'api-failed'; workspace: WorkspaceKind; method: string; area: string; status: number }
  | { event: 'process-gone'; type: string; reason: string; exitCode: number }
  | { event: 'portal-opened' }
  | { event: 'portal-refused'; fault: Fault }
  | { event: 'portal-ended'; exitCode: number }
  | { event: 'update'; state: UpdateStatus['state'] | 'installing' };

let file: RotatingFile | undefined;
let recent = { since: 0, failures: new Set<string>() };

/** Until this is called, as in a print job, nothing is logged. */
export function openLog(dataFolder: string): void {
  file = new RotatingFile(path.join(dataFolder, 'logs', 'watchfloor.log'), FILE_BYTES);
}

export function log(entry: LogEntry): void {
  if (isRepeatedFailure(entry)) return;
  try {
    file?.append(JSON.stringify({ time: new Date().toISOString(), ...entry }));
  } catch {
    // There is nowhere left to report it, and a full disk must not stop what was being logged.
  }
}

export function readLog(): string[] {
  return file?.readLines() ?? [];
}

function isRepeatedFailure(entry: LogEntry): boolean {
  if (!('fault' in entry) && entry.event !== 'api-failed') return false;
  const now = Date.now();
  if (now - recent.since > REPEAT_AFTER_MS) recent = { since: now, failures: new Set() };
  const failure = JSON.stringify(entry);
  if (recent.failures.has(failure)) return true;
  recent.failures.add(failure);
  return false;
}
