import type { ReactElement } from 'react';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { FirstFew } from '#renderer/ui/first-few.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { describeActivity } from '#shared/activity-words.ts';
import type { Activity } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import styles from './ticket.module.css';

const ACTIVITIES_AT_FIRST = 20;

interface Props {
  activities: Activity[];
}

/** What colleagues wrote is the first thing that the next analyst needs, so it stands apart. */
export function TicketNotes({ activities }: Props): ReactElement | null {
  const notes = newestFirst(activities).filter((each) => each.type === 'note' && !each.undone_at);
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

export function TicketActivity({ activities }: Props): ReactElement {
  return (
    <Section title="Activity">
      <FirstFew items={newestFirst(activities)} limit={ACTIVITIES_AT_FIRST}>
        {(shown) => (
          <ol className={styles.activities}>
            {shown.map((activity) => (
              <ActivityLine key={activity.place} activity={activity} />
            ))}
          </ol>
        )}
      </FirstFew>
    </Section>
  );
}

function ActivityLine({ activity }: { activity: Activity }): ReactElement {
  const { summary, text } = describeActivity(activity, formatTime);
  const isAmongNotes = activity.type === 'note' && !activity.undone_at;
  return (
    <li data-undone={activity.undone_at !== null}>
      <Muted>{formatTime(activity.created_at)}</Muted>
      <div>
        {defangText(summary)} <Muted>· {activity.author}</Muted>
        {text && !isAmongNotes && <CollectedText text={text} />}
      </div>
    </li>
  );
}

function newestFirst(activities: Activity[]): (Activity & { place: number })[] {
  return activities.map((activity, place) => ({ ...activity, place })).toReversed();
}
