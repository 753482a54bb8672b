import { isFromFolder } from '#disk/find-files.ts';
import { importsOf } from '#disk/uploads.ts';
import { bodyOf } from '#shared/api-error.ts';
import { describeCounts, ownErrorOf, totalCounts } from '#shared/api/tasks.ts';
import type { FileReport, Task } from '#shared/api/tasks.ts';
import { countOf } from '#shared/words.ts';
import { follow } from './follow-task.ts';
import { withLocalPortal, type CommonOptions, type Send } from './local-portal.ts';
import { printError, printJson, printLine } from './output.ts';

export async function importCommand(paths: string[], options: CommonOptions): Promise<number> {
  const errors: string[] = [];
  const tasks = await withLocalPortal(options, (send) => importAll(send, paths, errors));
  const files = tasks.flatMap(({ result }) => result.files);
  const raised = tasks.reduce((total, { result }) => total + result.alerts_raised, 0);
  errors.push(...refusalsIn(files), ...tasks.flatMap(taskFailure));

  if (options.json) printJson({ ...totalCounts(files), alerts_raised: raised, files, errors });
  else printReports(files, raised, errors);
  for (const error of errors) printError(error);
  return errors.length > 0 ? 1 : 0;
}

async function importAll(send: Send, paths: string[], errors: string[]): Promise<Task[]> {
  const tasks: Task[] = [];
  const request = (path: string, init: RequestInit): Promise<unknown> =>
    send(path, init).then(bodyOf);
  for await (const queued of importsOf(paths, request, (problem) => errors.push(problem))) {
    const ended = await follow(send, queued);
    tasks.push(ended);
    if (ended.status === 'cancelled') break;
  }
  return tasks;
}

/** A folder may hold a licence or a README beside its data, and that is no failure. */
function refusalsIn(files: FileReport[]): string[] {
  const hasImported = files.some(({ error }) => !error);
  return files.flatMap(({ file, error }) => {
    const isPassedOver = error?.code === 'UnknownFormat' && isFromFolder(file) && hasImported;
    return error && !isPassedOver ? [error.message] : [];
  });
}

function taskFailure(task: Task): string[] {
  if (task.status === 'cancelled') return ['The import was cancelled. What it had stored is kept.'];
  const error = ownErrorOf(task);
  return error ? [error] : [];
}

function printReports(files: FileReport[], raised: number, errors: string[]): void {
  const imported = files.filter(({ format }) => format);
  for (const report of imported) {
    printLine(`${report.file} (${report.format}): ${describeCounts(report)}`);
    for (const { record, reason } of report.problems)
      printLine(`Skipped ${record}: ${reason}`, '  ');
    for (const note of report.notes) printLine(note, '  ');
  }
  for (const { file, error } of files) {
    if (error && !errors.includes(error.message))
      printLine(`${file}: passed over (unknown format)`);
  }
  if (imported.length > 1) printLine(`In all: ${describeCounts(totalCounts(imported))}`);
  if (raised > 0) printLine(`${countOf(raised, 'new alert')} raised`);
}
