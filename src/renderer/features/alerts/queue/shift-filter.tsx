import { Button, ButtonGroup, Menu, MenuItem } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactElement } from 'react';
import { markShift, shiftQuery } from '#renderer/api/queue.ts';
import { useCommands } from '#renderer/ui/commands.ts';
import { formatTime } from '#renderer/ui/formats.ts';
import { Popover } from '#renderer/ui/popover.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import { MINUTE_MS } from '#shared/durations.ts';
import type { FilterProps } from './queue-address.ts';
import { QUEUE_GROUP } from './queue-commands.ts';

const TITLE = 'New since my last shift';
const END_TITLE = 'End my shift';
const REPORT_EVERY_MS = 5 * MINUTE_MS;

export function ShiftFilter({ filters, onChange }: FilterProps): ReactElement {
  const endedAt = useQuery(shiftQuery).data?.last_ended_at;
  const toggle = (): void => onChange({ shift: !filters.shift });
  useAttendance();
  useCommands([
    { title: TITLE, group: QUEUE_GROUP, icon: 'history', run: toggle },
    { title: END_TITLE, group: QUEUE_GROUP, icon: 'log-out', run: endShift },
  ]);

  const explanation = endedAt
    ? `Your last shift ended ${formatTime(endedAt)}`
    : 'This is your first shift, so every alert is new to you';
  const menu = (
    <Menu aria-label="Shift">
      <MenuItem disabled text={explanation} />
      <MenuItem icon="log-out" text={END_TITLE} onClick={endShift} />
    </Menu>
  );
  return (
    <ButtonGroup variant="minimal">
      <Button
        icon="history"
        text="Since my last shift"
        title={explanation}
        intent={filters.shift ? 'primary' : 'none'}
        active={filters.shift}
        aria-pressed={filters.shift}
        onClick={toggle}
      />
      <Popover content={menu} placement="bottom-end">
        <Button icon="caret-down" aria-label="Shift" />
      </Popover>
    </ButtonGroup>
  );
}

function endShift(): void {
  const message = 'Shift ended. What is raised from now on is new for your next one.';
  markShift('end').then(() => showSuccess(message), showError);
}

/** Keys and clicks count as being at work. A queue that is left open overnight does not. */
function useAttendance(): void {
  useEffect(() => {
    let reportedAt = 0;
    const report = (): void => {
      if (Date.now() - reportedAt < REPORT_EVERY_MS) return;
      reportedAt = Date.now();
      // The next report makes up for one that fails.
      markShift('continue').catch(() => undefined);
    };
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown']) {
      document.addEventListener(type, report, { signal: listening.signal, capture: true });
    }
    return () => listening.abort();
  }, []);
}
