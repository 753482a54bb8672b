import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { app, session, type Session, type WebContents } from 'electron';
import { workspaceFolder } from '#disk/data-folder.ts';
import { messageOf } from '#shared/api-error.ts';
import { JOB_FILES, PRINT_JOB_VARIABLE, printJobSchema } from '#shared/print-job.ts';
import type { JobOutcome, PrintJob } from '#shared/print-job.ts';
import { PortalSupervisor } from '../local-portal/portal-supervisor.ts';
import { Preferences } from '../preferences.ts';
import { proxyApi } from '../proxy/api-proxy.ts';
import { registerAppScheme, serveApp } from '../proxy/app-protocol.ts';
import { handleRequests } from '../security/checked-ipc.ts';
import { forbidDictionaries, forbidNavigation, lockDownSession } from '../security/lock-down.ts';
import { preferredPaper, Printer, ticketPrintRoute } from './printer.ts';

export function isPrintJob(): boolean {
  return Boolean(process.env[PRINT_JOB_VARIABLE]);
}

/**
 * Prints one ticket for the command line, and exits. It has a Chromium profile of its own and takes
 * no lock, so the desktop may be open on the same data.
 */
export function startPrintJob(): void {
  const job = printJobSchema.parse(JSON.parse(process.env[PRINT_JOB_VARIABLE] ?? ''));
  app.setPath('userData', job.jobFolder);
  app.disableHardwareAcceleration();
  app.dock?.hide();
  registerAppScheme();
  forbidNavigation();
  forbidDictionaries();
  // With no listener, Electron would quit as the print window closes, before the file is written.
  app.on('window-all-closed', () => undefined);
  app.once('ready', () => void run(job).finally(() => app.exit()));
}

async function run(job: PrintJob): Promise<void> {
  const portal = new PortalSupervisor(workspaceFolder(job.dataFolder, 'local'), () => undefined);
  // The portal starts while the page loads, not after it.
  void portal.keySource();
  const ownSession = session.fromPartition('print-job');
  lockDownSession(session.defaultSession);
  lockDownSession(ownSession);
  serveApp(ownSession, (request) => proxyApi(request, (forwarded) => portal.fetch(forwarded)));

  const outcome = await print(job, ownSession).catch((error: unknown) => ({
    error: messageOf(error),
  }));
  await writeFile(path.join(job.jobFolder, JOB_FILES.outcome), JSON.stringify(outcome));
  await portal.stop();
}

async function print(job: PrintJob, ownSession: Session): Promise<JobOutcome> {
  const preferences = new Preferences(job.dataFolder);
  const printer = new Printer();
  handleRequests<WebContents>(
    {
      'desktop:read-clock': () => preferences.values.clock,
      'print:finished': (report, contents) => printer.pageFinished(contents, report),
    },
    (contents) => contents,
  );

  const paper = job.paper ?? preferredPaper(preferences);
  const route = ticketPrintRoute(job.ticketId);
  const { pdf, tlp } = await printer.print(ownSession, route, { paper, isSample: false });
  await writeFile(path.join(job.jobFolder, JOB_FILES.pdf), pdf);
  return { tlp, paper };
}
