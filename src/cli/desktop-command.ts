import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isAppLink } from '#shared/app-link.ts';
import type { CommonOptions } from './local-portal.ts';

/** The launcher knows how to get an Electron; the command line only starts it. */
export interface DesktopRuntime {
  appFolder: string;
  prepareDesktop: () => Promise<string>;
}

export async function desktopCommand(
  rest: string[],
  { data }: CommonOptions,
  { appFolder, prepareDesktop }: DesktopRuntime,
): Promise<number> {
  const link = rest.find(isAppLink);
  const ownArgs = link ? [link] : rest.map(checkedArgument);
  const args = [
    appFolder,
    // Chromium refuses to start its sandbox as root.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(data === undefined ? [] : [`--data=${path.resolve(data)}`]),
    ...ownArgs,
  ];

  const electron = await prepareDesktop();
  // Some editors set this in their terminals, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const desktop = spawn(electron, args, { stdio: 'inherit', env });
  const stop = (): void => void desktop.kill('SIGTERM');
  process.on('SIGINT', stop).on('SIGTERM', stop);
  await once(desktop, 'exit');
  return desktop.exitCode ?? 1;
}

function checkedArgument(argument: string): string {
  if (argument.startsWith('-')) return argument;
  if (existsSync(argument)) return path.resolve(argument);
  throw new Error(`"${argument}" is neither a command nor a file. See watchfloor --help.`);
}
