import { existsSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import type { Command } from 'commander';
import { WORKSPACE_FILES } from '#disk/data-folder.ts';
import { withRestoreKeys } from '#keychain/restore-keys.ts';
import { parseInput } from '#shared/api-error.ts';
import { describeBackup, newPassphraseSchema, type RestoreResult } from '#shared/backup.ts';
import { localFolder, unlockLocalDatabase, type CommonOptions } from './local-portal.ts';
import { printJson, printLine } from './output.ts';

interface Flags extends CommonOptions {
  passphraseStdin?: boolean;
}

const PASSPHRASE_OPTION = [
  '--passphrase-stdin',
  'read the passphrase from standard input (default: WATCHFLOOR_BACKUP_PASSPHRASE, or none)',
] as const;

export function addBackupCommands(program: Command, common: () => CommonOptions): void {
  program
    .command('backup')
    .description('write the whole workspace to a file; with a passphrase it opens anywhere')
    .argument('<file>')
    .option(...PASSPHRASE_OPTION)
    .action((file: string, flags: Flags) => backupCommand(file, { ...common(), ...flags }));

  program
    .command('restore')
    .description('replace the workspace with a backup; what is there is set aside')
    .argument('<file>')
    .option(...PASSPHRASE_OPTION)
    .action((file: string, flags: Flags) => restoreCommand(file, { ...common(), ...flags }));
}

async function backupCommand(file: string, flags: Flags): Promise<void> {
  const passphrase = parseInput(newPassphraseSchema.optional(), await readPassphrase(flags));
  const folder = localFolder(flags);
  // A mistyped --data would otherwise replace a good backup with an empty one.
  if (!existsSync(path.join(folder, WORKSPACE_FILES.database))) {
    throw new Error(`There is no workspace to back up in ${folder}.`);
  }
  const { backUp } = await import('#backup/back-up.ts');
  const result = await backUp({ database: await unlockLocalDatabase(flags), file, passphrase });
  if (flags.json) printJson(result);
  else printLine(describeBackup(result));
}

async function restoreCommand(file: string, flags: Flags): Promise<void> {
  const passphrase = await readPassphrase(flags);
  const { restore } = await import('#backup/restore.ts');
  const options = { createInKeychain: flags.data === undefined };
  const result = await withRestoreKeys(localFolder(flags), options, (keys) =>
    restore({ ...keys, file, passphrase }),
  );
  if (flags.json) printJson(result);
  else printRestored(result);
}

function printRestored(result: RestoreResult): void {
  printLine(`Restored ${result.file}${result.created_at ? `, made at ${result.created_at}` : ''}.`);
  if (result.set_aside) printLine(`The workspace that was there is kept in ${result.set_aside}.`);
  if (!result.encrypted) printLine('The restored workspace is not encrypted.');
}

/** It is never an argument, which any user of the machine can see. */
async function readPassphrase({ passphraseStdin }: Flags): Promise<string | undefined> {
  if (passphraseStdin) return (await text(process.stdin)).replace(/\r?\n$/, '');
  return process.env.WATCHFLOOR_BACKUP_PASSPHRASE || undefined;
}
