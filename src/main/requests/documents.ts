import type { DOCUMENT_REQUESTS } from '#shared/ipc/documents.ts';
import { TicketPrinter } from '../pdf/ticket-printer.ts';
import type { Preferences } from '../preferences.ts';
import { saveFile } from '../save-file.ts';
import type { Answers } from './sender.ts';

export function documentAnswers(_preferences: Preferences): Answers<typeof DOCUMENT_REQUESTS> {
  const printer = new TicketPrinter();
  return {
    'ticket:save-pdf': (id, { workspace, window }) =>
      saveFile(window, `watchfloor-alert-${id}.pdf`, () => printer.print(workspace, id)),
    'print:finished': (report, { window }) => printer.pageFinished(window.webContents, report),
  };
}
