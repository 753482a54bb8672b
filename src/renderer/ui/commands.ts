import { useHotkeys, type IconName } from '@blueprintjs/core';
import { atom, useSetAtom } from 'jotai';
import { useEffect, useMemo } from 'react';

/** Something that an analyst can do here and now, by its key or from the palette. */
export interface Command {
  title: string;
  /** Its heading in the palette and on the sheet of keys. */
  group: string;
  /** Blueprint's combinations, such as `j`, `shift+down` or `mod+z`. The first is the one shown. */
  keys?: string[];
  icon?: IconName;
  isDisabled?: boolean;
  run: () => void;
}

export const commandsAtom = atom<Command[]>([]);

/** Offers commands while the component is mounted. The list need not be memoised. */
export function useCommands(commands: Command[]): void {
  const setCommands = useSetAtom(commandsAtom);
  useEffect(() => {
    setCommands((all) => [...all, ...commands]);
    return () => setCommands((all) => all.filter((each) => !commands.includes(each)));
  }, [commands, setCommands]);

  const hotkeys = useMemo(
    () =>
      commands.flatMap(({ title, group, keys = [], isDisabled, run }) =>
        keys.map((combo) => ({
          combo,
          label: title,
          group,
          global: true,
          preventDefault: true,
          disabled: isDisabled,
          onKeyDown: run,
        })),
      ),
    [commands],
  );
  useHotkeys(hotkeys);
}
