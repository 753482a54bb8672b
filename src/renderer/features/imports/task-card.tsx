import { Button, Icon, ProgressBar, type IconProps } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { cancelTask } from '#renderer/api/tasks.ts';
import { formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import {
  describeCounts,
  isActive,
  totalCounts,
  type FileReport,
  type Task,
} from '#shared/api/tasks.ts';
import { countOf, unique } from '#shared/words.ts';
import styles from './imports.module.css';

/** Past this many, the files that imported cleanly are summed up in one line. */
const FILES_LISTED = 6;

export function TaskCard({ task }: { task: Task }): ReactElement {
  const cancel = useMutation({ mutationFn: cancelTask, onError: showError });
  const isRunning = isActive(task);
  return (
    <li className={styles.task} aria-label={task.name}>
      <div className={styles.taskHead}>
        <Icon {...iconOf(task)} />
        <b>{task.name}</b>
        {isRunning ? (
          <Button
            size="small"
            text="Cancel"
            disabled={cancel.isSuccess}
            onClick={() => cancel.mutate(task.id)}
          />
        ) : (
          <Muted>{formatTime(task.finished_at ?? task.created_at)}</Muted>
        )}
      </div>
      {isRunning ? (
        <>
          <ProgressBar
            intent="primary"
            aria-label="Progress"
            value={Math.max(task.progress, 0.03)}
          />
          <Muted>{task.step ?? 'Waiting to start'}</Muted>
        </>
      ) : (
        <Outcome task={task} />
      )}
    </li>
  );
}

function iconOf({ status, result }: Task): IconProps {
  if (status === 'failed') return { icon: 'error', intent: 'danger' };
  if (status === 'cancelled') return { icon: 'disable' };
  if (status !== 'done') return { icon: 'import' };
  const hasProblems = result.files.some(({ error, skipped }) => error || skipped > 0);
  return hasProblems
    ? { icon: 'warning-sign', intent: 'warning' }
    : { icon: 'tick-circle', intent: 'success' };
}

function Outcome({ task }: { task: Task }): ReactElement {
  const { files, alerts_raised: raised, signals_removed: removed } = task.result;
  const isSummed = files.length > FILES_LISTED;
  const listed = isSummed ? files.filter(({ error, skipped }) => error || skipped > 0) : files;
  const isOwnError = !files.some(({ error }) => error?.message === task.error);
  return (
    <>
      {task.status === 'cancelled' && task.kind !== 'retention' && (
        <div>Cancelled. What it had stored is kept; import it again to do the rest.</div>
      )}
      {task.error && isOwnError && <div className={styles.error}>{task.error}</div>}
      {isSummed && (
        <div>{`${countOf(files.length, 'file')}: ${describeCounts(totalCounts(files))}`}</div>
      )}
      {listed.map((report) => (
        <FileOutcome key={report.file} report={report} isNamed={files.length > 1} />
      ))}
      {removed !== undefined && <div>{countOf(removed, 'signal')} removed</div>}
      {raised > 0 && <b>{countOf(raised, 'new alert')} raised</b>}
    </>
  );
}

function FileOutcome({ report, isNamed }: { report: FileReport; isNamed: boolean }): ReactElement {
  const { file, format, error, problems, notes, skipped } = report;
  if (error) {
    const message = format ? error.message : `${error.message} Nothing was changed.`;
    return <div className={styles.error}>{message}</div>;
  }
  const details = [
    ...problems.map(({ record, reason }) => `Skipped ${record}: ${reason}`),
    ...notes,
  ];
  return (
    <div>
      {isNamed && <div className={styles.fileName}>{file}</div>}
      {format}: {describeCounts(report)}
      {details.length > 0 && (
        <details className={styles.details}>
          <summary>{skipped > 0 ? 'Why records were skipped' : 'Notes'}</summary>
          {unique(details).map((line) => (
            <div key={line}>{line}</div>
          ))}
        </details>
      )}
    </div>
  );
}
