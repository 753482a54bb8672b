/// <reference lib="dom" />
import type { Page } from '@playwright/test';

/**
 * The time from the last input of an action until an element is painted with another text.
 * It is the later of two clocks: the end of the first frame that is drawn with the new text, and
 * Chromium's own Event Timing, which runs until the frame after the input is on the screen.
 */
export async function timeToPaint(page: Page, selector: string, action: () => Promise<void>) {
  const watch = await page.evaluateHandle(startWatching, selector);
  await action();
  return watch.evaluate(({ elapsed }) => elapsed);
}

// This runs in the page, so it can use nothing from outside itself.
function startWatching(selector: string) {
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve));
  const textNow = () => document.querySelector(selector)?.textContent;
  const listening = new AbortController();
  let inputAt = 0;
  for (const type of ['keydown', 'click', 'input']) {
    const options = { capture: true, signal: listening.signal };
    addEventListener(type, ({ timeStamp }) => (inputAt = timeStamp), options);
  }
  const events: PerformanceEntry[] = [];
  const observer = new PerformanceObserver((list) => events.push(...list.getEntries()));
  const wanted = { type: 'event', durationThreshold: 16 };
  observer.observe(wanted);

  async function measure() {
    const before = textNow();
    while (!textNow() || textNow() === before) await nextFrame();
    // A task that is posted in a frame's callback runs once that frame has been drawn.
    await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
    const drawn = performance.now() - inputAt;
    // Event Timing reports after the frame is presented.
    for (let frame = 0; frame < 4; frame++) await nextFrame();
    const ours = [...events, ...observer.takeRecords()].filter(
      ({ startTime }) => Math.abs(startTime - inputAt) < 1,
    );
    observer.disconnect();
    listening.abort();
    return Math.max(drawn, ...ours.map(({ duration }) => duration));
  }
  return { elapsed: measure() };
}
