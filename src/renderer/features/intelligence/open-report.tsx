import { Tag } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { reportQuery } from '#renderer/api/reports.ts';
import { CategoryIcon } from '#renderer/entities/category-icon.tsx';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { TicketNotFound } from '#renderer/entities/ticket-redirect.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { TlpTag } from '#renderer/ui/tags.tsx';
import { defangText } from '#shared/defang.ts';
import type { ReportKind } from '#shared/report-kinds.ts';
import { ReportActions } from './report-actions.tsx';
import { ReportBody } from './report-body.tsx';
import frame from '#renderer/ui/ticket-frame.module.css';

export function OpenReport({ kind, id }: { kind: ReportKind; id: string }): ReactElement {
  const query = useQuery(reportQuery(kind, id));
  if (hasStatus(query.error, 403, 404)) {
    return <TicketNotFound />;
  }
  return (
    <Loaded query={query} loadingTitle="Loading ticket">
      {(report) => (
        <article className={frame.frame} aria-label="Report">
          <div className={frame.head}>
            <Row>
              <Tag minimal icon={<CategoryIcon category={report.category} />}>
                {defangText(report.category ?? 'General')}
              </Tag>
              <TlpTag tlp={report.tlp} />
              <Muted>
                {kind === 'raw_intel' ? 'Raw' : 'Finished'} intelligence #{report.id}
              </Muted>
            </Row>
            <h2 className={frame.title} dir="auto">
              {defangText(report.name)}
            </h2>
            <ReportActions report={report} />
          </div>
          <div className={frame.body}>
            <ReportBody report={report} />
          </div>
        </article>
      )}
    </Loaded>
  );
}
