import { z } from 'zod';

const MOST_FRAMES = 8;
const NAME = /^(?:[A-Z][A-Za-z]{0,40})?(?:Error|Exception)$/;
/** Node's, SQLite's and electron-updater's codes, and the API's own. */
const CODE = /^(?:E[A-Z]{2,15}|(?:ERR|SQLITE|HTTP)_[A-Z\d_]{1,50}|(?:[A-Z][a-z]+){1,4})$/;
const NETWORK_CODE = /^net::(ERR_[A-Z_]+)/;
const PLACE = /^[\w.-]{1,80}\.[cm]?[jt]s:\d+:\d+$/;
const FRAME = /^ {4}at .*[\\/]([^\\/]+:\d+:\d+)\)?$/;

/**
 * All that a log keeps of an error: its kind, and where in the code it arose. A message can quote a
 * password or a report, and no pattern can tell, so messages are never kept.
 */
export const faultSchema = z.object({
  name: z.string().regex(NAME),
  code: z.string().regex(CODE).optional(),
  at: z.array(z.string().regex(PLACE)).max(MOST_FRAMES),
});
export type Fault = z.infer<typeof faultSchema>;

/** What is not an error has no stack, so it is placed where it was reported. */
export function faultOf(thrown: unknown): Fault {
  const error = thrown instanceof Error ? thrown : new Error();
  const code = 'code' in error ? String(error.code) : NETWORK_CODE.exec(error.message)?.[1];
  return {
    name: NAME.test(error.name) ? error.name : 'Error',
    code: code && CODE.test(code) ? code : undefined,
    at: placesIn(error),
  };
}

/** For the errors that the code reports with `console.error`, which goes on printing them. */
export function onConsoleError(
  console: { error(...parts: unknown[]): void },
  report: (fault: Fault) => void,
): void {
  const print = console.error.bind(console);
  console.error = (...parts) => {
    print(...parts);
    report(faultOf(parts.find((part) => part instanceof Error)));
  };
}

function placesIn({ stack = '', message }: Error): string[] {
  // A stack starts with the message, which may have lines that look like frames.
  const lines = stack.replace(message, '').split('\n');
  const places = lines.map((line) => FRAME.exec(line)?.[1] ?? '');
  return places.filter((place) => PLACE.test(place)).slice(0, MOST_FRAMES);
}
