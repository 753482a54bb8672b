import type { ReactElement } from 'react';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import type { RequestActivity } from '#shared/api/requests.ts';
import { defangText } from '#shared/defang.ts';
import styles from './requests.module.css';

const DEEDS: Record<RequestActivity['type'], string> = {
  created: 'made the request',
  status: 'moved it to',
  comment: 'wrote',
  edited: 'changed',
  attached: 'attached',
  checked: 'checked',
};

/** Oldest first, as a conversation reads. */
export function RequestHistory({ activities }: { activities: RequestActivity[] }): ReactElement {
  return (
    <ol className={styles.history}>
      {[...activities.entries()].map(([place, { type, author, detail, created_at: time }]) => (
        <li key={place} data-type={type}>
          <b>{author}</b> {DEEDS[type]} {type !== 'comment' && defangText(detail ?? '')}{' '}
          <Muted>· {formatTime(time)}</Muted>
          {type === 'comment' && <CollectedText text={detail ?? ''} />}
        </li>
      ))}
    </ol>
  );
}
