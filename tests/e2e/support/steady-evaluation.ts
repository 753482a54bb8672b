// The inspector interrupts a busy main process to run a test's function, and holds the result only
// weakly until the interrupted code has ended. A garbage collection in between fails the call with
// "Resulting promise was garbage collected". A promise that is still pending is not collected.
import type { ElectronApplication, JSHandle, Page } from '@playwright/test';

const LOST_RESULT = 'promise was garbage collected';

/** Makes every function that is sent to the main process wait for the code that is running there. */
export function steadyEvaluation(app: ElectronApplication) {
  deferCalls(app);
  const findWindow = app.browserWindow.bind(app);
  // This one runs a function of Playwright's own, which changes nothing and so can be repeated.
  app.browserWindow = (page: Page) =>
    findWindow(page).then(deferCalls, (error) => {
      if (String(error).includes(LOST_RESULT)) return app.browserWindow(page);
      throw error;
    });
}

function deferCalls<Target extends ElectronApplication | JSHandle>(target: Target) {
  const evaluate = target.evaluate.bind(target);
  const evaluateHandle = target.evaluateHandle.bind(target);
  return Object.assign(target, {
    evaluate: (work, argument) => evaluate(deferred(work), argument),
    evaluateHandle: (work, argument) => evaluateHandle(deferred(work), argument).then(deferCalls),
  });
}

/** Playwright sends a function as its text. */
function deferred(work: () => unknown) {
  const text = `(...args) => Promise.resolve().then(() => (${work.toString()})(...args))`;
  return Object.assign(() => undefined, { toString: () => text });
}
