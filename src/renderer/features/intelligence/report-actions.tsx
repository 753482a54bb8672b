import { Button } from '@blueprintjs/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useEffect, useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';
import { markReport, reportsIn } from '#renderer/api/reports.ts';
import { AnalystLink } from '#renderer/entities/analyst-link.tsx';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { PdfButton } from '#renderer/entities/pdf-button.tsx';
import { PopOutButton } from '#renderer/entities/pop-out.tsx';
import { reportPath } from '#renderer/entities/report-address.ts';
import { showError } from '#renderer/ui/toasts.ts';
import type { Report } from '#shared/api/reports.ts';
import { PromoteDialog } from './promote-dialog.tsx';
import { ReportDialog } from './report-dialog.tsx';
import frame from '#renderer/ui/ticket-frame.module.css';

export function ReportActions({ report }: { report: Report }): ReactElement {
  return (
    <div className={frame.actions} role="group" aria-label="Actions">
      {report.collection === 'raw_intel' ? (
        <Promote report={report} />
      ) : (
        report.editable && <Edit report={report} />
      )}
      <ReadToggle report={report} />
      <span className={frame.spacer} />
      <AnalystLink record={report} />
      <ExportMenu target={{ path: reportsIn(report.collection).path, ids: [report.id] }} />
      <PdfButton ticketId={report.id} />
      <PopOutButton item={{ kind: 'report', collection: report.collection, id: report.id }} />
    </div>
  );
}

/** Marks the report read as it opens, and only then, so that "Mark unread" holds. */
function ReadToggle({ report }: { report: Report }): ReactElement {
  const client = useQueryClient();
  const { path } = reportsIn(report.collection);
  const {
    mutate: mark,
    variables,
    isPending,
  } = useMutation({
    // A quick "Mark unread" must reach the portal after the opening's "read".
    scope: { id: 'read-state' },
    mutationFn: (isRead: boolean) => markReport(report.id, isRead),
    onSuccess: () => client.invalidateQueries({ queryKey: [path] }),
    onError: showError,
  });
  useEffect(() => mark(true), [mark]);

  const isRead = isPending ? variables : report.user_state.read;
  return (
    <Button
      icon={isRead ? 'eye-off' : 'eye-open'}
      text={isRead ? 'Mark unread' : 'Mark read'}
      onClick={() => mark(!isRead)}
    />
  );
}

function Edit({ report }: { report: Report }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="edit" text="Edit…" onClick={() => setOpen(true)} />
      {isOpen && <ReportDialog report={report} onClose={() => setOpen(false)} />}
    </>
  );
}

function Promote({ report }: { report: Report }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const navigate = useNavigate();
  const isWriter = useIsWriter();
  const [finished] = report.finished_intel;
  return (
    <>
      {finished ? (
        <Button
          icon="document-open"
          text="Open finished report"
          onClick={() => void navigate(reportPath(finished))}
        />
      ) : (
        isWriter && (
          <Button intent="primary" icon="arrow-up" text="Promote…" onClick={() => setOpen(true)} />
        )
      )}
      {isOpen && <PromoteDialog report={report} onClose={() => setOpen(false)} />}
    </>
  );
}
