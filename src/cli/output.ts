import { errorCodeOf } from '#disk/file-errors.ts';

/** File names and collected text could otherwise move the cursor or retitle the terminal. */
function printable(text: string): string {
  return text.trim().replace(/\p{Cc}+/gu, ' ');
}

/** `watchfloor api ... | head` closes the pipe early, and that is no failure. */
export function ignoreClosedPipe(): void {
  process.stdout.on('error', (error) => {
    if (errorCodeOf(error) !== 'EPIPE') throw error;
  });
}

export function printLine(text: string, indent = ''): void {
  process.stdout.write(`${indent}${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value, null, 2)}\n`);
}

export function printError(message: string): void {
  process.stderr.write(`watchfloor: ${printable(message)}\n`);
}

const LOG_PROGRESS_EVERY_MS = 3000;
const CLEAR_LINE = '\r\u001b[K';

/** Rewrites one line on a terminal. In a log, it adds a line every few seconds. */
export function progressLine(): { show(text: string): void; clear(): void } {
  const { stderr } = process;
  let loggedAt = Date.now();
  return {
    show(text) {
      if (stderr.isTTY) {
        stderr.write(CLEAR_LINE + printable(text).slice(0, (stderr.columns || 80) - 1));
      } else if (Date.now() - loggedAt >= LOG_PROGRESS_EVERY_MS) {
        loggedAt = Date.now();
        stderr.write(`${printable(text)}\n`);
      }
    },
    clear() {
      if (stderr.isTTY) stderr.write(CLEAR_LINE);
    },
  };
}
