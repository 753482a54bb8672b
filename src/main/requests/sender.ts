import type { BrowserWindow } from 'electron';
import type { RequestChannel } from '#shared/ipc.ts';
import type { RequestHandlers } from '../security/checked-ipc.ts';
import type { Workspace } from '../workspace.ts';

export interface Sender {
  window: BrowserWindow;
  workspace: Workspace;
}

/** The handlers of one area's requests. */
export type Answers<Requests> = Pick<RequestHandlers<Sender>, keyof Requests & RequestChannel>;
