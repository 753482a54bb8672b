import { readFileSync } from 'node:fs';

/** On Linux, `maxRSS` starts at that of the parent process, and `VmHWM` does not. */
function peakKilobytes() {
  if (process.platform !== 'linux') return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s+(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

process.on('exit', () => console.error(`peak ${peakKilobytes()}`));
