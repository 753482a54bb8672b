import { Command, CommanderError, Option } from 'commander';
import { messageOf } from '#shared/api-error.ts';
import { isAppLink } from '#shared/app-link.ts';
import { paperSchema } from '#shared/paper.ts';
import manifest from '../../package.json' with { type: 'json' };
import { apiCommand } from './api-command.ts';
import { addBackupCommands } from './backup-commands.ts';
import { collectCommand } from './collect-command.ts';
import { desktopCommand, type DesktopRuntime } from './desktop-command.ts';
import { exportCommand, TICKET_FORMATS, type ExportOptions } from './export-command.ts';
import { importCommand } from './import-command.ts';
import type { CommonOptions } from './local-portal.ts';
import { ignoreClosedPipe, printError } from './output.ts';
import { addTeamCommands } from './team-commands.ts';

/** Runs `watchfloor`, and resolves to its exit code. */
export async function runCommandLine(args: string[], runtime: DesktopRuntime): Promise<number> {
  ignoreClosedPipe();
  let exitCode = 0;
  const program = new Command('watchfloor')
    .description('A threat-intelligence workstation. With no command, it opens the desktop.')
    .version(manifest.version)
    .option('--data <dir>', "the folder that holds everything (default: the desktop's own)")
    .option('--json', 'print results as JSON')
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, '')) })
    .exitOverride();
  const options = (): CommonOptions => program.opts<CommonOptions>();

  program
    .command('import')
    .description('import files and folders; the format is told by content')
    .argument('<path...>')
    .action(async (paths: string[]) => {
      exitCode = await importCommand(paths, options());
    });

  program
    .command('api')
    .description('send one request as the owner, and print the reply')
    .usage('[options] [method] <path>')
    .argument('<request...>', 'an optional method, then a path such as /v0/signals/?length=0')
    .option('--input <file>', "the request's body; - reads standard input")
    .action(async (request: string[], { input }: { input?: string }) => {
      exitCode = await apiCommand(request, { ...options(), input });
    });

  program
    .command('export')
    .description('write one ticket to a file')
    .argument('<id>', "the ticket's id")
    .addOption(new Option('--format <format>').choices(TICKET_FORMATS).makeOptionMandatory())
    .addOption(
      new Option('--paper <size>', "a PDF's paper (default: the desktop's)").choices(
        paperSchema.options,
      ),
    )
    .requiredOption('--out <file>', 'the file to write')
    .action(async (id: string, own: ExportOptions) => {
      exitCode = await exportCommand(id, { ...options(), ...own }, runtime);
    });

  program
    .command('collect')
    .description('run the collectors that are on, or one of them, once')
    .argument('[name]', 'such as kev; "watchfloor api /v0/collectors" lists them')
    .action(async (name: string | undefined) => {
      exitCode = await collectCommand(name, options());
    });

  addBackupCommands(program, options);
  addTeamCommands(program, options);

  program
    .argument('[path...]', 'files to import once the desktop is open, or a watchfloor:// link')
    // The desktop passes on Chromium's own flags.
    .allowUnknownOption()
    .helpCommand(true)
    .action(async (rest: string[]) => {
      exitCode = await desktopCommand(rest, options(), runtime);
    });

  try {
    await program.parseAsync(upToLink(args), { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode;
    printError(messageOf(error));
    return 1;
  }
}

/** Whatever follows a link came from the same untrusted place. */
function upToLink(args: string[]): string[] {
  const at = args.findIndex(isAppLink);
  return at < 0 ? args : args.slice(0, at + 1);
}
