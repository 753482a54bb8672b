import { Dialog, DialogBody } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { useDraftKeeper, useKeptDraft } from '#renderer/api/drafts.ts';
import { chosenEntriesQuery, editReport, writeReport } from '#renderer/api/reports.ts';
import { DraftDialog } from '#renderer/ui/draft-dialog.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Reference } from '#shared/api/basics.ts';
import type { Report } from '#shared/api/reports.ts';
import styles from './form.module.css';
import { changesBetween, draftOf, requestFor, writingSchema } from './report-draft.ts';
import type { Draft, Writing } from './report-draft.ts';
import { ReportFields } from './report-fields.tsx';
import { useReportSave } from './use-report-save.ts';

const CHANGED_MEANWHILE =
  'This report changed while you were editing it. Save again to put your changes on top.';

interface Props {
  /** The report to edit. Without one, the dialog writes a new report. */
  report?: Report;
  onClose: () => void;
}

export function ReportDialog({ report, onClose }: Props): ReactElement | null {
  const kept = useKeptDraft(draftKeyOf(report), writingSchema);
  if (kept === undefined) return null;
  if (kept) return <ReportForm isRestored report={report} start={kept.content} onClose={onClose} />;
  if (report) return <EditDialog report={report} onClose={onClose} />;
  return <ReportForm start={startOf(undefined, [])} onClose={onClose} />;
}

function draftKeyOf(report: Report | undefined): string {
  return `report-${report?.id ?? 'new'}`;
}

function startOf(report: Report | undefined, related: Reference[]): Writing {
  const first = draftOf(report, related);
  return { first, draft: first, version: report?.version };
}

function EditDialog({ report, onClose }: Required<Props>): ReactElement {
  const related = useQuery(chosenEntriesQuery(report.id));
  if (related.data) {
    return <ReportForm report={report} start={startOf(report, related.data)} onClose={onClose} />;
  }
  return (
    <Dialog isOpen title="Edit report" onClose={onClose}>
      <DialogBody>
        <Loaded query={related}>{() => null}</Loaded>
      </DialogBody>
    </Dialog>
  );
}

function ReportForm(props: Props & { start: Writing; isRestored?: boolean }): ReactElement {
  const { report, start, isRestored } = props;
  const keeper = useDraftKeeper(draftKeyOf(report));
  const [first] = useState(start.first);
  const [draft, setDraft] = useState(start.draft);
  const [version, setVersion] = useState(start.version);
  const keep = useEffectEvent((written: Draft) => keeper.keep({ first, draft: written, version }));
  useEffect(() => {
    if (draft !== first) keep(draft);
  }, [draft, first]);
  // Every way out of the dialog has saved the report, or has asked to discard it.
  const onClose = (): void => {
    keeper.discard();
    props.onClose();
  };
  const [hasTried, setTried] = useState(false);
  const changes = changesBetween(first, draft);
  const isDirty = Object.keys(changes).length > 0;
  const isUntitled = draft.name.trim() === '';

  const save = (): Promise<Report> =>
    report ? editReport(report.id, changes, version) : writeReport(requestFor(draft));
  const saving = useReportSave(save, 'Report saved', onClose);
  const onError = (error: Error): void => {
    if (hasStatus(error, 412)) setVersion(undefined);
  };
  const onSave = (): void => {
    setTried(true);
    if (report && !isDirty) onClose();
    else if (!isUntitled) saving.mutate(undefined, { onError });
  };
  const title = report ? 'Edit report' : 'Write a report';
  const refusal = hasStatus(saving.error, 412) ? CHANGED_MEANWHILE : saving.error?.message;

  return (
    <DraftDialog
      className={styles.wide}
      title={isRestored ? `${title} (draft restored)` : title}
      saveText="Save report"
      isStored
      isDirty={isDirty}
      isSaving={saving.isPending}
      problem={hasTried && isUntitled ? 'A report needs a title' : refusal}
      onSave={onSave}
      onClose={onClose}
    >
      <ReportFields
        draft={draft}
        known={report?.indicators}
        onChange={(change) => setDraft((latest) => ({ ...latest, ...change }))}
      />
    </DraftDialog>
  );
}
