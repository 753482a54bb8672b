import { Button, HTMLTable, NonIdealState } from '@blueprintjs/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useAccount } from '#renderer/api/account.ts';
import { removeSuppression, suppressionsQuery } from '#renderer/api/suppressions.ts';
import { AlertLink } from '#renderer/entities/alert-link.tsx';
import { formatCount, formatDay } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { Question } from '#renderer/ui/question.tsx';
import { showError, showSuccess } from '#renderer/ui/toasts.ts';
import { REASON_LABELS } from '#shared/activity-words.ts';
import type { Suppression } from '#shared/api/suppressions.ts';
import { defangText } from '#shared/defang.ts';
import { describeSubject } from '#shared/subjects.ts';
import { mayShapeAlerts, maySuppressPortalWide } from '#shared/triage-rights.ts';
import { countOf } from '#shared/words.ts';
import styles from './triage.module.css';

export function SuppressionsPage(): ReactElement {
  return (
    <Loaded query={useQuery(suppressionsQuery)}>
      {({ data }) => (data.length > 0 ? <Suppressions suppressions={data} /> : <NoSuppressions />)}
    </Loaded>
  );
}

function NoSuppressions(): ReactElement {
  return (
    <NonIdealState
      icon="notifications-snooze"
      title="Nothing is suppressed"
      description="When you close an alert as a false positive or as your own asset, you can stop the same finding from raising more."
    />
  );
}

function Suppressions({ suppressions }: { suppressions: Suppression[] }): ReactElement {
  const [doomed, setDoomed] = useState<Suppression>();
  const removal = useMutation({
    mutationFn: removeSuppression,
    onSuccess: ({ raised }) =>
      showSuccess(raised > 0 ? `Removed, and raised ${countOf(raised, 'alert')}` : 'Removed'),
    onError: showError,
  });
  return (
    <div className={styles.suppressions}>
      <p>
        <Muted>These raise no alert. Removing one raises the findings that it has held back.</Muted>
      </p>
      <HTMLTable compact aria-label="Suppressions">
        <thead>
          <tr>
            {['Covers', 'Reason', 'Added', 'Held back', 'Action'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {suppressions.map((each) => (
            <Line key={each.id} suppression={each} onRemove={() => setDoomed(each)} />
          ))}
        </tbody>
      </HTMLTable>
      {doomed && (
        <Question
          cancelButtonText="Keep"
          confirmButtonText="Remove"
          onConfirm={() => removal.mutate(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          <p>{defangText(describeSubject(doomed))} will raise alerts again.</p>
          {doomed.findings > 0 && <p>It is holding back {countOf(doomed.findings, 'finding')}.</p>}
        </Question>
      )}
    </div>
  );
}

function Line(props: { suppression: Suppression; onRemove: () => void }): ReactElement {
  const { client, reason, author, alert_id: alertId, created_at: added } = props.suppression;
  const account = useAccount();
  const mayRemove = client ? mayShapeAlerts(account) : maySuppressPortalWide(account);
  const covers = defangText(describeSubject(props.suppression));
  return (
    <tr>
      <td className={styles.cell}>
        <div dir="auto">{covers}</div>
        {account.portal.is_team && <Muted>For {client?.name ?? 'every client'}</Muted>}
      </td>
      <td className={styles.cell}>
        {REASON_LABELS[reason]} {alertId && <AlertLink id={alertId}>#{alertId}</AlertLink>}
      </td>
      <td className={styles.cell}>
        {formatDay(added)} by {author}
      </td>
      <td className={styles.cell}>{formatCount(props.suppression.findings)}</td>
      <td className={styles.cell}>
        {mayRemove ? (
          <Button
            size="small"
            text="Remove"
            aria-label={`Remove: ${covers}`}
            onClick={props.onRemove}
          />
        ) : (
          <Muted>{client ? 'Needs an analyst' : 'Needs alerts management'}</Muted>
        )}
      </td>
    </tr>
  );
}
