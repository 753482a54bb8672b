import type { ReactElement } from 'react';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { asLabel, formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import type { Activity } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import styles from './ticket.module.css';

const ACTIVITIES_AT_FIRST = 20;

const ACTIVITY_TEXTS: Partial<Record<Activity['type'], string>> = {
  created: 'raised the alert',
  updated: 'updated the evidence',
  new: 'set it back to new',
  acknowledged: 'acknowledged it',
  resolved: 'resolved it',
  note: 'added a note',
  takedown: 'changed a takedown',
  assigned: 'changed the assignee',
};

/** What colleagues wrote is the first thing that the next analyst needs, so it stands apart. */
export function TicketNotes({ activities }: { activities: Activity[] }): ReactElement | null {
  const notes = newestFirst(activities).filter(({ type }) => type === 'note');
  if (notes.length === 0) return null;
  return (
    <Section title="Notes">
      {notes.map(({ place, author, created_at: time, detail }) => (
        <div key={place} className={styles.note}>
          <b>{author}</b> <Muted>{formatTime(time)}</Muted>
          <CollectedText text={detail ?? ''} />
        </div>
      ))}
    </Section>
  );
}

export function TicketActivity(props: {
  activities: Activity[];
  isPrinted: boolean;
}): ReactElement {
  const limit = props.isPrinted ? Infinity : ACTIVITIES_AT_FIRST;
  return (
    <Section title="Activity">
      <FirstFew items={newestFirst(props.activities)} limit={limit}>
        {(shown) => (
          <Facts>
            {shown.map((activity) => (
              <Fact key={activity.place} label={formatTime(activity.created_at)}>
                {describe(activity)}
              </Fact>
            ))}
          </Facts>
        )}
      </FirstFew>
    </Section>
  );
}

function newestFirst(activities: Activity[]): (Activity & { place: number })[] {
  return activities.map((activity, place) => ({ ...activity, place })).toReversed();
}

function describe({ type, author, detail }: Activity): string {
  const deed = `${author} ${ACTIVITY_TEXTS[type]}`;
  if (!detail || type === 'note') return deed;
  return `${deed}: ${type === 'resolved' ? asLabel(detail) : defangText(detail)}`;
}
