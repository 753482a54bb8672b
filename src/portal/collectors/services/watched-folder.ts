import { z } from 'zod';
import { DOCUMENT_TOO_LARGE, LIMITS } from '#shared/limits.ts';
import { planUploads } from '#shared/upload-batches.ts';
import { countOf } from '#shared/words.ts';
import { defineCollector } from '../collector.ts';
import type { CollectedFile, Run } from '../run.ts';
import { textSetting } from '../settings.ts';
import { filesIn, problemWithFolder, readUnchanged, type FoundFile } from './folder-files.ts';

/** A file that has just changed is given this long to change again, in case it is still arriving. */
const SETTLE_MS = 3000;

const seenSchema = z.object({ version: z.string(), refusal: z.string().optional() });

export const watchedFolder = defineCollector({
  name: 'folder',
  title: 'Watched folder',
  brings: 'New and changed files in a folder, in any format that can be imported.',
  sends: 'Nothing. The files are only read, and never moved or deleted.',
  terms: "The files' own.",
  intervalMinutes: 1,
  shortestMinutes: 1,
  settings: z.object({
    folder: textSetting({ label: 'Folder', help: 'Its whole path, on the machine that collects.' }),
  }),
  problemWith: ({ folder }, host) => problemWithFolder(folder, host),
  async collect(run, { folder }) {
    const problem = problemWithFolder(folder, run.host);
    if (problem) throw new Error(problem);
    const files = await filesIn(folder, run);
    await collectChanged(run, files);

    const refusals = files.flatMap((file) => refusalOf(run, file) ?? []);
    if (refusals.length > 0) {
      run.note = `${countOf(refusals.length, 'file')} passed over. ${refusals[0]}`;
    }
  },
});

function refusalOf(run: Run, { name, path, size }: FoundFile): string | undefined {
  if (size > LIMITS.documentBytes) return `${name} ${DOCUMENT_TOO_LARGE}.`;
  return run.mark(path, seenSchema)?.refusal;
}

async function collectChanged(run: Run, files: FoundFile[]): Promise<void> {
  const changed = files.filter(
    ({ path, version }) => run.mark(path, seenSchema)?.version !== version,
  );
  if (changed.some(({ changedAt }) => Date.now() - changedAt < SETTLE_MS)) {
    await run.host.pause(SETTLE_MS, run.signal);
  }
  const { batches } = planUploads(changed);
  for (const [index, batch] of batches.entries()) {
    await run.report(countOf(changed.length, 'file'), index / batches.length);
    await storeBatch(run, batch);
  }
}

/** A refused file is remembered too, so that it is not read again until it changes. */
async function storeBatch(run: Run, batch: FoundFile[]): Promise<void> {
  const read: (CollectedFile & { found: FoundFile })[] = [];
  for (const found of batch) {
    await run.attempt(async () => {
      const bytes = await readUnchanged(found);
      if (bytes) read.push({ name: found.name, bytes, found });
    });
  }
  const reports = await run.storeEach(read);
  const marks = read.map(({ found }, index) => ({
    key: found.path,
    value: { version: found.version, refusal: reports[index]?.error?.message },
  }));
  await run.saveMarks(...marks);
}
