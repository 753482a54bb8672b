import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { isAppLink } from '#shared/app-link.ts';
import type { CommonOptions } from './local-portal.ts';

/** The launcher knows how to get an Electron; the command line only starts it. */
export interface DesktopRuntime {
  /** A packaged app knows its own. */
  appFolder?: string;
  prepareDesktop: () => Promise<string>;
}

interface ElectronOptions {
  args?: string[];
  env?: Record<string, string>;
  stdio: 'inherit' | 'ignore';
}

export async function desktopCommand(
  rest: string[],
  { data }: CommonOptions,
  runtime: DesktopRuntime,
): Promise<number> {
  const link = rest.find(isAppLink);
  const args = [
    ...(data === undefined ? [] : [`--data=${path.resolve(data)}`]),
    ...(link ? [link] : rest.map(checkedArgument)),
  ];
  const { exitCode } = await runElectron(runtime, { args, stdio: 'inherit' });
  return exitCode ?? 1;
}

/** Starts the app, and resolves to its process once that has ended. */
export async function runElectron(
  { appFolder, prepareDesktop }: DesktopRuntime,
  { args = [], env, stdio }: ElectronOptions,
): Promise<ChildProcess> {
  const electron = await prepareDesktop();
  // Chromium refuses to start its sandbox as root.
  const sandbox = process.getuid?.() === 0 ? ['--no-sandbox'] : [];
  const child = spawn(electron, [...(appFolder ? [appFolder] : []), ...sandbox, ...args], {
    stdio,
    // Some editors set this in their terminals, and it would turn Electron into plain Node.
    env: { ...process.env, ...env, ELECTRON_RUN_AS_NODE: undefined },
  });
  const stop = (): void => void child.kill('SIGTERM');
  process.on('SIGINT', stop).on('SIGTERM', stop);
  await once(child, 'exit');
  return child;
}

function checkedArgument(argument: string): string {
  if (argument.startsWith('-')) return argument;
  if (existsSync(argument)) return path.resolve(argument);
  throw new Error(`"${argument}" is neither a command nor a file. See watchfloor --help.`);
}
