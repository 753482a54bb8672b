import { readFileSync } from 'node:fs';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Real data, and processes of their own. */
const SIGNS_OF_SLOWNESS = /real-data\.ts|served-portal\.ts|node:child_process/;

/** With no earlier timings Vitest goes by size, and a short, slow file would end the run alone. */
export class SlowFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    // oxlint-disable-next-line unicorn/no-array-sort -- this is not the method of an array
    const sorted = await super.sort(files);
    return [...sorted.filter(isSlow), ...sorted.filter((file) => !isSlow(file))];
  }
}

function isSlow({ moduleId }: TestSpecification): boolean {
  return SIGNS_OF_SLOWNESS.test(readFileSync(moduleId, 'utf8'));
}
