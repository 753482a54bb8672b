import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { isRunning } from '#portal/store/processes.ts';

test.skipIf(process.platform !== 'linux')(
  'a killed process that nobody reaps has ended',
  async () => {
    // The shell becomes a program that never waits for its child.
    const parent = spawn('sh', ['-c', 'sleep 600 & echo $!; exec sleep 600']);
    onTestFinished(() => void parent.kill());
    const [line] = await once(parent.stdout, 'data');
    const child = { processId: Number(String(line)), mark: null };
    expect(isRunning(child)).toBe(true);

    process.kill(child.processId, 'SIGKILL');
    await expect.poll(() => isRunning(child), { timeout: 30_000 }).toBe(false);
  },
);
