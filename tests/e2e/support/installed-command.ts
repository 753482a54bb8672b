import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { kevEntry, kevRelease } from '../../support/invented-data.ts';

interface Place {
  cwd: string;
  env?: NodeJS.ProcessEnv;
}

/** Starts a program as a terminal would. On Windows it may be a batch file, which needs a shell. */
export function start(program: string, args: string[], { cwd, env }: Place) {
  const options = { cwd, env: { ...process.env, ...env } };
  if (process.platform !== 'win32') return spawn(program, args, options);
  const quoted = [path.isAbsolute(program) ? `"${program}"` : program];
  return spawn([...quoted, ...args.map((arg) => `"${arg}"`)].join(' '), {
    ...options,
    shell: true,
  });
}

/** Resolves to what a program printed, and fails with its errors unless it succeeds. */
export async function run(program: string, args: string[], place: Place) {
  const child = start(program, args, place);
  child.stdin.end();
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${output}${errors}`);
  return output;
}

/** Has a `watchfloor` import one vulnerability that matches the profile, and returns its alerts. */
export async function raiseOneAlert(watchfloor: string, dataFolder: string, place: Place) {
  const command = (...args: string[]) => run(watchfloor, ['--data', dataFolder, ...args], place);
  const files = {
    'profile.json': { technologies: ['Bastionware'], alerts_since: '2000-01-01T00:00:00.000Z' },
    'kev.json': kevRelease([kevEntry('CVE-2099-0001')]),
  };
  for (const [name, content] of Object.entries(files)) {
    writeFileSync(path.join(place.cwd, name), JSON.stringify(content));
  }
  await command('api', 'PUT', '/v0/profile', '--input', 'profile.json');
  await command('import', 'kev.json');
  return JSON.parse(await command('api', '/v0/issue/incidents/')).data;
}

/** Waits for a line that matches, and returns the match. What comes after it is discarded. */
export function untilPrinted(stream: NodeJS.ReadableStream, pattern: RegExp) {
  let printed = '';
  return new Promise<RegExpExecArray>((resolve, reject) => {
    stream.on('data', (chunk) => {
      printed += chunk;
      const match = pattern.exec(printed);
      if (match) resolve(match);
    });
    stream.once('end', () => reject(new Error(`It ended without ${pattern}:\n${printed}`)));
  });
}

/** Ends what `start` started. Windows has no signal that a shell would pass on. */
export async function stop(child: ReturnType<typeof start>) {
  if (child.exitCode !== null || child.signalCode !== null) return;
  if (process.platform === 'win32') spawn('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  else child.kill('SIGTERM');
  await once(child, 'exit');
}
