import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Tlp } from '#shared/api/basics.ts';
import type { Paper } from '#shared/paper.ts';
import { JOB_FILES, jobOutcomeSchema, PRINT_JOB_VARIABLE } from '#shared/print-job.ts';
import type { PrintJob } from '#shared/print-job.ts';
import { runElectron, type DesktopRuntime } from './desktop-command.ts';

export interface PrintedTicket {
  content: Uint8Array;
  tlp: Tlp | null;
  paper: Paper;
}

/** Has the app print a ticket with no window on screen, so that the file is the desktop's own. */
export async function printTicket(
  job: Omit<PrintJob, 'jobFolder'>,
  runtime: DesktopRuntime,
): Promise<PrintedTicket> {
  const jobFolder = await mkdtemp(path.join(tmpdir(), 'watchfloor-print-'));
  try {
    const env = { [PRINT_JOB_VARIABLE]: JSON.stringify({ ...job, jobFolder }) };
    const { exitCode, signalCode } = await runElectron(runtime, { env, stdio: 'ignore' });
    const report = await readFile(path.join(jobFolder, JOB_FILES.outcome), 'utf8').catch(() => {
      const ending = signalCode ?? `exit code ${exitCode}`;
      throw new Error(`The PDF was not made: Electron stopped early (${ending}).${displayHint()}`);
    });
    const outcome = jobOutcomeSchema.parse(JSON.parse(report));
    if ('error' in outcome) throw new Error(outcome.error);
    return { ...outcome, content: await readFile(path.join(jobFolder, JOB_FILES.pdf)) };
  } finally {
    // Chromium's helper processes can hold their files for a moment longer.
    await rm(jobFolder, { recursive: true, force: true, maxRetries: 5 });
  }
}

function displayHint(): string {
  const { DISPLAY: display } = process.env;
  return display ? ` It needs a display that works, and DISPLAY is ${display}.` : '';
}
