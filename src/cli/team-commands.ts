import { InvalidArgumentError, Option, type Command } from 'commander';
import { ROLES, type Role } from '#shared/permissions.ts';
import type { CommonOptions } from './local-portal.ts';
import type { MoveFlags } from './move-signals-command.ts';
import type { ServeFlags } from './serve-command.ts';
import type { UserFlags } from './user-command.ts';

const DEFAULT_PORT = 8470;
const HIGHEST_PORT = 65_535;
const LOG_LEVELS = ['debug', 'info', 'warn', 'error'];

/** Each loads its code when it is run, so that the other commands start no slower. */
export function addTeamCommands(program: Command, common: () => CommonOptions): void {
  program
    .command('serve')
    .description('run a team portal; WATCHFLOOR_SMTP_URL names its mail server')
    .option('--host <address>', 'the address to listen on', '127.0.0.1')
    .option('--port <number>', '0 picks a free port', parsePort, DEFAULT_PORT)
    .option('--url <origin>', 'where users reach it, for links and single sign-on', parseOrigin)
    .option('--tls-cert <file>', 'the certificate chain, as PEM')
    .option('--tls-key <file>', 'its private key, as PEM')
    .option('--trust-proxy', "take the caller's address from X-Forwarded-For")
    .option('--mail-from <address>', "the sender of the portal's mail")
    .option('--watch-root <dir>', 'the folder within which administrators may watch a folder')
    .option('--signals-url <url>', 'keep signals in this OpenSearch cluster', parseClusterUrl)
    .addOption(new Option('--log-level <level>').choices(LOG_LEVELS).default('info'))
    .action(async (flags: ServeFlags) => {
      const { serveCommand } = await import('./serve-command.ts');
      await serveCommand({ ...common(), ...flags });
    });

  program
    .command('move-signals')
    .description('move all signals to an OpenSearch cluster; run it again to resume')
    .option('--signals-url <url>', 'the cluster', parseClusterUrl)
    .option('--cancel', 'give up a move that has not ended')
    .action(async (flags: MoveFlags) => {
      const { moveSignalsCommand } = await import('./move-signals-command.ts');
      await moveSignalsCommand({ ...common(), ...flags });
    });

  program
    .command('user')
    .description("manage a team portal's users")
    .command('add')
    .description('add a user, and their client if it is new')
    .argument('<email>')
    .requiredOption('--role <role>', `one of ${ROLES.join(', ')}`, parseRole)
    .requiredOption('--client <name>', "the user's organisation")
    .option('--password-stdin', 'read the password from standard input')
    .option('--force-2fa', 'make the user set up two-factor authentication first')
    .action(async (email: string, flags: UserFlags) => {
      const { addUserCommand } = await import('./user-command.ts');
      await addUserCommand(email, { ...common(), ...flags });
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= HIGHEST_PORT) return Number(text);
  throw new InvalidArgumentError(`A port is a number from 0 to ${HIGHEST_PORT}.`);
}

function parseOrigin(text: string): string {
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('It must look like https://portal.example.com, with no path.');
}

/** Any user of the machine can see a flag, so it may hold no password. */
function parseClusterUrl(text: string): string {
  const url = URL.parse(text);
  if (url?.password)
    throw new Error('Give the login in WATCHFLOOR_SIGNALS_AUTH, not in --signals-url.');
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname.replace(/\/+$/, '');
  throw new InvalidArgumentError('It must look like https://search.example.com:9200.');
}

/** `client-analyst` is as good as `ROLE_CLIENT_ANALYST`. */
function parseRole(text: string): Role {
  const name = text.toUpperCase().replaceAll('-', '_');
  const role = ROLES.find((each) => each === name || each === `ROLE_${name}`);
  if (!role) throw new InvalidArgumentError(`The roles are ${ROLES.join(', ')}.`);
  return role;
}
