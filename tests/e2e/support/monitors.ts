import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';

export const MONITOR = { width: 1920, height: 1080 };

const MODE = '173.00 1920 2048 2248 2576 1080 1083 1088 1120'.split(' ');

const CONFIG = `
Section "ServerFlags"
  Option "AutoAddDevices" "false"
  Option "AutoAddGPU" "false"
EndSection
Section "Device"
  Identifier "card"
  Driver "dummy"
  VideoRam 64000
EndSection
Section "Screen"
  Identifier "screen"
  Device "card"
  DefaultDepth 24
  SubSection "Display"
    Depth 24
    Virtual ${MONITOR.width * 2} ${MONITOR.height}
  EndSubSection
EndSection
`;

/** A real X server with two monitors side by side. Xvfb shows Electron only one. */
export async function startMonitors(folder: string) {
  const config = path.join(folder, 'xorg.conf');
  writeFileSync(config, CONFIG);
  const files = ['-config', config, '-logfile', path.join(folder, 'xorg.log')];
  // The server takes a free display number, and prints it once it is ready.
  const server = spawn('Xorg', ['-displayfd', '1', '-nolisten', 'tcp', '-noreset', ...files], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  const [number] = await Promise.race([once(server.stdout, 'data'), exited]);
  if (server.exitCode !== null) throw new Error(`Xorg did not start. See ${files.at(-1)}`);

  const env = { DISPLAY: `:${String(number).trim()}` };
  const xrandr = (...args: string[]) =>
    void execFileSync('xrandr', args, { env: { ...process.env, ...env } });
  const plugIn = () => xrandr('--output', 'DUMMY1', '--mode', 'hd', '--right-of', 'DUMMY0');
  xrandr('--newmode', 'hd', ...MODE);
  for (const output of ['DUMMY0', 'DUMMY1']) xrandr('--addmode', output, 'hd');
  xrandr('--output', 'DUMMY0', '--mode', 'hd', '--pos', '0x0', '--primary');
  plugIn();
  // The driver reports an output as connected only once it has been probed with a mode set.
  xrandr('--query');

  return {
    env,
    plugIn,
    unplug: () => xrandr('--output', 'DUMMY1', '--off'),
    async stop() {
      server.kill();
      await exited;
    },
  };
}
