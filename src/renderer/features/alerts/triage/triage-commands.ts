import type { Command } from '#renderer/ui/commands.ts';
import { isSnoozed } from '#shared/alert-changes.ts';
import type { Account } from '#shared/api/account.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { mayShapeAlerts } from '#shared/triage-rights.ts';
import type { Targets } from './dialog-props.ts';
import * as steps from './steps.ts';

export type DialogName = 'resolve' | 'assign' | 'note' | 'snooze' | 'priority';

export interface TriageCommand extends Command {
  /** How the bar shows it, if it does: with its words, or as an icon. */
  button?: 'text' | 'icon';
}

interface Context extends Targets {
  account: Account;
  take: (step: steps.Step) => void;
  open: (dialog: DialogName) => void;
}

type Part = Omit<TriageCommand, 'group'>;

/** What is offered on an alert or a selection. The others are there too, disabled, for the sheet. */
export function triageCommands(context: Context): TriageCommand[] {
  return [...statusCommands(context), ...otherCommands(context)].map((command) => ({
    ...command,
    group: 'Triage',
    ignoresRepeat: true,
    isDisabled: context.ids.length === 0 || command.isDisabled,
  }));
}

/** Alerts that are not loaded may be in any state. */
function mayInclude({ alerts, ids }: Targets, isSuch: (alert: Alert) => boolean): boolean {
  return alerts.length < ids.length || alerts.some(isSuch);
}

function areAll(targets: Targets, isSuch: (alert: Alert) => boolean): boolean {
  return targets.ids.length > 0 && !mayInclude(targets, (alert) => !isSuch(alert));
}

function isResolved({ status }: Alert): boolean {
  return status === 'resolved';
}

function statusCommands(context: Context): Part[] {
  const { take, open } = context;
  const hasNew = mayInclude(context, ({ status }) => status === 'new');
  const hasAcknowledged = mayInclude(context, ({ status }) => status === 'acknowledged');
  const isClosed = areAll(context, isResolved);
  const goesBack = hasAcknowledged && !hasNew;
  return [
    {
      title: goesBack ? 'Unacknowledge' : 'Acknowledge',
      keys: ['a'],
      icon: goesBack ? 'eye-off' : 'eye-open',
      button: 'text',
      isDisabled: !hasNew && !hasAcknowledged,
      run: () => take(goesBack ? steps.UNACKNOWLEDGE : steps.ACKNOWLEDGE),
    },
    {
      title: isClosed ? 'Unresolve' : 'Resolve',
      keys: ['e'],
      icon: isClosed ? 'reset' : 'tick',
      button: 'text',
      run: () => take(isClosed ? steps.UNRESOLVE : steps.resolve()),
    },
    {
      title: 'Close with a reason…',
      keys: ['shift+e'],
      icon: 'form',
      button: 'icon',
      run: () => open('resolve'),
    },
  ];
}

function otherCommands(context: Context): Part[] {
  const { account, take, open } = context;
  const isAsleep = areAll(context, (alert) => isSnoozed(alert, Date.now()));
  return [
    { title: 'Assign…', keys: ['i'], icon: 'person', button: 'icon', run: () => open('assign') },
    {
      title: 'Assign to me',
      keys: ['m'],
      icon: 'user',
      run: () => take(steps.assign(account.name)),
    },
    { title: 'Add a note…', keys: ['n'], icon: 'comment', button: 'icon', run: () => open('note') },
    {
      title: isAsleep ? 'Wake or snooze…' : 'Snooze…',
      keys: ['s'],
      icon: 'moon',
      button: 'icon',
      isDisabled: areAll(context, isResolved),
      run: () => open('snooze'),
    },
    {
      title: 'Change priority…',
      keys: ['p'],
      icon: 'flag',
      button: 'icon',
      isDisabled: !mayShapeAlerts(account),
      run: () => open('priority'),
    },
  ];
}
