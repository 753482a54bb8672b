import type { DOCUMENT_REQUESTS } from '#shared/ipc/documents.ts';
import { preferredPaper, Printer, ticketPrintRoute } from '../pdf/printer.ts';
import type { Preferences } from '../preferences.ts';
import { saveFile } from '../save-file.ts';
import type { Answers, Sender } from './sender.ts';

export function documentAnswers(preferences: Preferences): Answers<typeof DOCUMENT_REQUESTS> {
  const printer = new Printer();

  // The page names the file, and a ticket that cannot be printed never gets as far as a dialog.
  const savePdf = async (route: string, { window, workspace }: Sender): Promise<string | null> => {
    const setup = { paper: preferredPaper(preferences), isSample: workspace.kind === 'sample' };
    const { fileName, pdf } = await printer.print(window.webContents.session, route, setup);
    return window.isDestroyed() ? null : saveFile(window, `${fileName}.pdf`, async () => pdf);
  };

  return {
    'ticket:save-pdf': (id, sender) => savePdf(ticketPrintRoute(id), sender),
    'takedown:save-evidence': (id, sender) => savePdf(`/print/evidence/${id}`, sender),
    'hand-over:save-pdf': (handOver, sender) =>
      savePdf(`/print/hand-over?${new URLSearchParams(handOver).toString()}`, sender),
    'print:finished': (report, { window }) => printer.pageFinished(window.webContents, report),
    'print:read-paper': () => preferredPaper(preferences),
    'print:set-paper': (paper) => preferences.change({ paper }),
  };
}
