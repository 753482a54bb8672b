import type { ReactElement } from 'react';
import type { z } from 'zod';
import { useAccount } from '#renderer/api/account.ts';
import { TicketLink } from '#renderer/entities/ticket-link.tsx';
import { formatDay, formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import { optionalTime, prioritySchema } from '#shared/api/basics.ts';
import { recordFields } from '#shared/api/record.ts';
import { CountLine } from './count-line.tsx';
import { needsOf, type Need } from './counted-lists.ts';
import styles from './dashboard.module.css';
import { Panel } from './panel.tsx';
import { useCountedList } from './use-counted-list.ts';

const SHOWN = 4;

/** What a line shows of an alert or a request. */
const ticketSchema = recordFields.extend({
  priority: prioritySchema.optional(),
  urgency: prioritySchema.optional(),
  snoozed_until: optionalTime,
  due_at: optionalTime,
});

export function NeedsMe(): ReactElement {
  return (
    <Panel title="Needs me now">
      {needsOf(useAccount().name).map((need) => (
        <NeedGroup key={need.title} need={need} />
      ))}
    </Panel>
  );
}

function NeedGroup({ need }: { need: Need }): ReactElement {
  const { rows, ...count } = useCountedList(need, ticketSchema, SHOWN);
  return (
    <div className={styles.need} role="group" aria-label={need.title}>
      <CountLine list={need} {...count} />
      {rows.length > 0 && (
        <ul>
          {rows.map((ticket) => (
            <TicketLine key={ticket.id} ticket={ticket} time={need.time} />
          ))}
        </ul>
      )}
    </div>
  );
}

function TicketLine(props: {
  ticket: z.infer<typeof ticketSchema>;
  time: Need['time'];
}): ReactElement {
  const { ticket, time } = props;
  const when = ticket[time.field];
  const format = time.field === 'snoozed_until' ? formatTime : formatDay;
  return (
    <li className={styles.ticket}>
      <PriorityTag priority={ticket.priority ?? ticket.urgency ?? null} />
      <TicketLink ticket={ticket} />
      <Muted>{when && `${time.word} ${format(when)}`}</Muted>
    </li>
  );
}
