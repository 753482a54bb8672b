import { faultOf, onConsoleError, type Fault } from '#shared/fault.ts';

/** Sends this window's errors to the log. React prints those that a boundary has caught. */
export function reportFaults(): void {
  onConsoleError(console, report);
  window.addEventListener('error', ({ error }) => report(faultOf(error)));
  window.addEventListener('unhandledrejection', ({ reason }) => report(faultOf(reason)));
}

/** A refusal is not looked at, or it would be reported in its turn. */
function report(fault: Fault): void {
  void window.watchfloor.request('window:report-fault', fault);
}
