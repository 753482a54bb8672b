import path from 'node:path';
import { z } from 'zod';
import { isAppLink, routeOfLink } from '#shared/app-link.ts';

/** What one start of the app asks for. A second start hands this to the first. */
export const launchSchema = z.object({ paths: z.array(z.string()), route: z.string().optional() });
export type Launch = z.infer<typeof launchSchema>;

/** `args` is `process.argv` without the executable. Chromium's flags are left to Chromium. */
export function parseLaunch(
  args: string[],
  { isAppInArguments }: { isAppInArguments: boolean },
): Launch & { dataFolder?: string } {
  // Whatever follows a link came from the same untrusted place, so a link only navigates.
  const link = args.find(isAppLink);
  const trusted = link ? args.slice(0, args.indexOf(link)) : args;

  const dataAt = trusted.indexOf('--data');
  const inline = trusted
    .find((argument) => argument.startsWith('--data='))
    ?.slice('--data='.length);
  const data = inline ?? (dataAt < 0 ? undefined : trusted[dataAt + 1]);
  const dataFolder = data ? path.resolve(data) : undefined;
  if (link) return { dataFolder, paths: [], route: routeOfLink(link) };

  const operands = args.filter(
    (argument, at) => !argument.startsWith('-') && !['--data', '-r'].includes(args[at - 1] ?? ''),
  );
  const paths = operands.slice(isAppInArguments ? 1 : 0).map((operand) => path.resolve(operand));
  return { dataFolder, paths };
}
