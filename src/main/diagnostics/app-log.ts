import { app } from 'electron';
import { faultOf, onConsoleError, type Fault } from '#shared/fault.ts';
import type { Policy } from '#shared/policy.ts';
import { log, openLog } from './log.ts';

/** Logs the app's start and end, the main process's errors, and any other process that dies. */
export function startAppLog(dataFolder: string, policy: Policy): void {
  openLog(dataFolder);
  log({ event: 'started', version: app.getVersion(), policy: stateOf(policy) });
  onConsoleError(console, logFault);
  process.on('uncaughtExceptionMonitor', (error) => logFault(faultOf(error)));
  process.on('unhandledRejection', (reason) => console.error(reason));
  app.on('render-process-gone', (_event, _contents, { reason, exitCode }) =>
    log({ event: 'process-gone', type: 'Window', reason, exitCode }),
  );
  app.on('child-process-gone', (_event, { type, reason, exitCode }) =>
    log({ event: 'process-gone', type, reason, exitCode }),
  );
  app.once('quit', () => log({ event: 'stopped' }));
}

function logFault(fault: Fault): void {
  log({ event: 'error', source: 'main', fault });
}

function stateOf({ file, problem }: Policy): 'none' | 'applied' | 'unusable' {
  if (problem) return 'unusable';
  return file ? 'applied' : 'none';
}
