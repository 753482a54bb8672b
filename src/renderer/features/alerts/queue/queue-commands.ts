import { popOut } from '#renderer/entities/pop-out.tsx';
import type { Command } from '#renderer/ui/commands.ts';
import { idsIn } from './queue-rows.ts';
import type { QueueCursor } from './use-queue-cursor.ts';
import type { QueueSelection } from './use-queue-selection.ts';

export const QUEUE_GROUP = 'Queue';
const PAGE_ROWS = 10;

type Ungrouped = Omit<Command, 'group'>;

/** `groupName` is that of the open alert's group, if the list shows it in one. */
export function queueCommands(
  cursor: QueueCursor,
  selection: QueueSelection,
  groupName: string | undefined,
): Command[] {
  const all = [...moving(cursor), ...selecting(cursor, selection), ...opening(cursor, groupName)];
  return all.map((command) => ({ ...command, group: QUEUE_GROUP }));
}

function moving({ rows, step }: QueueCursor): Ungrouped[] {
  const by = (steps: number): Pick<Command, 'isDisabled' | 'run'> => ({
    isDisabled: rows.length === 0,
    run: () => step(steps),
  });
  return [
    { title: 'Next alert', keys: ['j', 'down'], icon: 'arrow-down', ...by(1) },
    { title: 'Previous alert', keys: ['k', 'up'], icon: 'arrow-up', ...by(-1) },
    { title: 'Ten alerts down', keys: ['pagedown'], ...by(PAGE_ROWS) },
    { title: 'Ten alerts up', keys: ['pageup'], ...by(-PAGE_ROWS) },
    { title: 'First alert', keys: ['home'], ...by(-Infinity) },
    { title: 'Last alert', keys: ['end'], ...by(Infinity) },
  ];
}

function selecting(
  { rows, index, indexAfter }: QueueCursor,
  selection: QueueSelection,
): Ungrouped[] {
  const isDisabled = rows.length === 0;
  return [
    {
      title: 'Select or unselect',
      keys: ['x'],
      icon: 'tick',
      isDisabled: index < 0,
      run: () => selection.toggle(idsIn(rows[index])),
    },
    {
      title: 'Select downwards',
      keys: ['shift+j', 'shift+down'],
      isDisabled,
      run: () => selection.extendTo(indexAfter(1)),
    },
    {
      title: 'Select upwards',
      keys: ['shift+k', 'shift+up'],
      isDisabled,
      run: () => selection.extendTo(indexAfter(-1)),
    },
    { title: 'Select all', keys: ['mod+a'], isDisabled, run: selection.selectAll },
    {
      title: 'Select none',
      keys: ['escape'],
      isDisabled: selection.ids.size === 0,
      run: selection.clear,
    },
  ];
}

function opening({ id, setExpanded }: QueueCursor, groupName: string | undefined): Ungrouped[] {
  const fold = (isExpanded: boolean): Pick<Command, 'isDisabled' | 'run'> => ({
    isDisabled: groupName === undefined,
    run: () => groupName !== undefined && setExpanded(groupName, isExpanded),
  });
  return [
    { title: 'Expand the group', keys: ['right'], ...fold(true) },
    { title: 'Collapse the group', keys: ['left'], ...fold(false) },
    {
      title: 'Open in window',
      keys: ['o'],
      icon: 'share',
      isDisabled: id === undefined,
      run: () => id !== undefined && popOut({ kind: 'alert', id }),
    },
  ];
}
