import { readFileSync } from 'node:fs';

/** A Node option that makes a process write its peak resident memory to standard error as it ends. */
export const REPORT_PEAK = `--import=${new URL('report-peak.ts', import.meta.url)}`;

export function peakMegabytesIn(stderr: string) {
  const peaks = [...stderr.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => Number(kilobytes));
  if (peaks.length === 0) throw new Error(`No peak was reported: ${stderr}`);
  return Math.max(...peaks) / 1024;
}

/** On Linux, `maxRSS` starts at that of the parent process, and `VmHWM` does not. */
export function peakKilobytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}
