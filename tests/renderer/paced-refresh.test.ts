import { expect, onTestFinished, test, vi } from 'vitest';
import { paced } from '#renderer/api/paced-refresh.ts';

test('a dear refresh runs at once, and once more for all that was asked meanwhile', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const starts: number[] = [];
  const zero = performance.now();
  const refresh = paced(() => {
    starts.push(performance.now() - zero);
    return new Promise((resolve) => setTimeout(resolve, 100));
  });

  for (let change = 0; change < 8; change++) {
    refresh();
    await vi.advanceTimersByTimeAsync(50);
  }
  await vi.runAllTimersAsync();
  expect(starts).toEqual([0, 500]);
});
