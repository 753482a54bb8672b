import { RepeatedJob } from '#shared/repeated-job.ts';

const LONGEST_REST_MS = 2000;
/** It rests for this many times as long as it took. */
const REST_FACTOR = 4;

/**
 * Runs a refresh at once, but never twice at a time, and with a rest in proportion to its cost. So
 * a cheap one is as prompt as ever, and a dear one leaves the portal free for the analyst's keys.
 */
export function paced(refresh: () => Promise<unknown>): () => void {
  const job = new RepeatedJob(async () => {
    const start = performance.now();
    await refresh();
    const rest = Math.min((performance.now() - start) * REST_FACTOR, LONGEST_REST_MS);
    await new Promise((resolve) => setTimeout(resolve, rest));
  }, console.error);
  return () => job.request();
}
