import type { MenuCommand } from '#shared/ipc/windows.ts';
import { currentCommands } from './commands.ts';

/** The commands under some headings, as a native menu lists them. */
export function menuCommands(groups: string[]): MenuCommand[] {
  const commands = currentCommands();
  const listed = groups.flatMap((wanted) => commands.filter(({ group }) => group === wanted));
  return listed.map(({ title, isDisabled = false }) => ({ title, isDisabled }));
}
