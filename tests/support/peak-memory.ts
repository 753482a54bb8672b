/** A Node option that makes a process write its peak resident memory to standard error as it ends. */
export const REPORT_PEAK = `--import=data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))`;

export function peakMegabytesIn(stderr: string) {
  const peaks = [...stderr.matchAll(/peak (\d+)/g)].map(([, kilobytes]) => Number(kilobytes));
  if (peaks.length === 0) throw new Error(`No peak was reported: ${stderr}`);
  return Math.max(...peaks) / 1024;
}
