import { FormGroup, TextArea } from '@blueprintjs/core';
import { useId, type ReactElement } from 'react';
import { useDraftedText } from '#renderer/api/drafts.ts';
import { promoteReport } from '#renderer/api/reports.ts';
import { DraftDialog } from '#renderer/ui/draft-dialog.tsx';
import type { Report } from '#shared/api/reports.ts';
import styles from './form.module.css';
import { useReportSave } from './use-report-save.ts';

interface Props {
  report: Report;
  onClose: () => void;
}

export function PromoteDialog({ report, ...props }: Props): ReactElement {
  const noteId = useId();
  const [note, setNote] = useDraftedText(`promotion-${report.id}`);
  const onClose = (): void => {
    setNote('');
    props.onClose();
  };
  const promote = (): Promise<Report> => promoteReport(report.id, note);
  const saving = useReportSave(promote, 'Promoted to finished intelligence', onClose);
  return (
    <DraftDialog
      title="Promote to finished intelligence"
      saveText="Promote"
      isStored
      isDirty={note.trim() !== ''}
      isSaving={saving.isPending}
      problem={saving.error?.message}
      onSave={() => saving.mutate()}
      onClose={onClose}
    >
      <p>
        The finished report keeps this item's text, indicators, related entries, source and TLP
        marking. You can edit it afterwards.
      </p>
      <FormGroup label="Analyst note" labelFor={noteId}>
        <TextArea
          id={noteId}
          className={styles.prose}
          fill
          autoFocus
          rows={6}
          placeholder="Why it matters, and what to do about it"
          value={note}
          onChange={({ target }) => setNote(target.value)}
        />
      </FormGroup>
    </DraftDialog>
  );
}
