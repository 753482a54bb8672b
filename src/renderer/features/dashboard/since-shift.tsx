import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { shiftQuery } from '#renderer/api/queue.ts';
import { formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { DAY_MS } from '#shared/durations.ts';
import { isPermitted } from '#shared/permissions.ts';
import { CountLine } from './count-line.tsx';
import { changesSince, type CountedList } from './counted-lists.ts';
import { Panel } from './panel.tsx';
import { ANY_ROW, useCountedList } from './use-counted-list.ts';

export function SinceShift(): ReactElement {
  const account = useAccount();
  // A shift lapses with no write, so what was cached before the break cannot be trusted.
  const shift = useQuery({ ...shiftQuery, refetchOnMount: 'always' });
  const [yesterday] = useState(startOfYesterday);
  const endedAt = shift.data?.last_ended_at;
  const since = endedAt ?? yesterday;
  const lists = changesSince(since).filter(({ permission = 'everyone' }) =>
    isPermitted(account, permission),
  );
  return (
    <Panel
      title={endedAt === null ? 'Since yesterday' : 'Since my last shift'}
      aside={shift.data && <Muted>{formatTime(since)}</Muted>}
    >
      <Loaded query={shift}>
        {() => lists.map((list) => <Change key={list.title} list={list} />)}
      </Loaded>
    </Panel>
  );
}

/** Stands in during a first shift. It holds still all day, so that its counts are kept for offline. */
function startOfYesterday(): string {
  return new Date((Math.floor(Date.now() / DAY_MS) - 1) * DAY_MS).toISOString();
}

function Change({ list }: { list: CountedList }): ReactElement {
  return <CountLine list={list} {...useCountedList(list, ANY_ROW, 0)} />;
}
