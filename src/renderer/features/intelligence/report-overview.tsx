import { HTMLSelect, Tag } from '@blueprintjs/core';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { gradeReport } from '#renderer/api/reports.ts';
import { EntityPill } from '#renderer/entities/entity-pills.tsx';
import { referenceUrls } from '#renderer/entities/reference-urls.ts';
import { reportPath } from '#renderer/entities/report-address.ts';
import { SourceReliability, sourceTimeOf } from '#renderer/entities/report-source.tsx';
import { ReferenceLink } from '#renderer/ui/collected-text.tsx';
import { formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Muted, Row, Section } from '#renderer/ui/layout.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { markingOf, type Reference } from '#shared/api/basics.ts';
import type { Report } from '#shared/api/reports.ts';
import { defangText } from '#shared/defang.ts';
import { RELIABILITY_GRADES } from '#shared/reliability.ts';
import { unique } from '#shared/words.ts';
import { AttackVectorField } from './attack-vector-field.tsx';

const INFORMATION_GRADES = RELIABILITY_GRADES.filter((grade) => /^\d/.test(grade));

export function ReportOverview({ report }: { report: Report }): ReactElement {
  const time = sourceTimeOf(report);
  const references = referenceUrls(report);
  return (
    <Section title="Overview">
      <Facts>
        {report.author && <Fact label="Author">{report.author}</Fact>}
        {(report.sources.length > 0 || !report.author) && <Sources sources={report.sources} />}
        <Fact label="Source DTG">{time ? formatTime(time) : 'Undated'}</Fact>
        {report.collection === 'raw_intel' && (
          <Fact label="Information reliability">
            {report.editable ? (
              <GradeSelect report={report} />
            ) : (
              report.information_reliability_score
            )}
          </Fact>
        )}
        {report.collection === 'raw_intel' && (
          <Fact label="Attack vector">
            {report.editable ? (
              <AttackVectorField report={report} />
            ) : (
              defangText(report.attack_vector.join(', '))
            )}
          </Fact>
        )}
        <Fact label="Marking">{markingOf(report.tlp)}</Fact>
        <Fact label="Category">
          {defangText(report.category ?? 'General')}{' '}
          {report.category_reason && <Muted>(by rule: {report.category_reason})</Muted>}
        </Fact>
        {report.product_type && <Fact label="Product type">{defangText(report.product_type)}</Fact>}
        <Reports label="Promoted from" reports={report.raw_intel} />
        <Reports label="Promoted to" reports={report.finished_intel} />
        {references.length > 0 && (
          <Fact label="Reference">
            {references.map((url) => (
              <div key={url}>
                <ReferenceLink url={url} />
              </div>
            ))}
          </Fact>
        )}
        {report.tags.length > 0 && (
          <Fact label="Tags">
            <Row>
              {unique(report.tags).map((tag) => (
                <Tag key={tag} minimal>
                  {defangText(tag)}
                </Tag>
              ))}
            </Row>
          </Fact>
        )}
      </Facts>
    </Section>
  );
}

function Sources({ sources }: { sources: Reference[] }): ReactElement {
  const rows = sources.map((source) => (
    <Row key={source.id}>
      <EntityPill pill={source} />
      <SourceReliability id={source.id} />
    </Row>
  ));
  return <Fact label="Source">{rows.length > 0 && rows}</Fact>;
}

function Reports({ label, reports }: { label: string; reports: Reference[] }): ReactElement | null {
  if (reports.length === 0) return null;
  return (
    <Fact label={label}>
      {reports.map((report) => (
        <div key={report.id}>
          <Link to={reportPath(report)}>
            #{report.id} {defangText(report.name)}
          </Link>
        </div>
      ))}
    </Fact>
  );
}

function GradeSelect({ report }: { report: Report }): ReactElement {
  const client = useQueryClient();
  const { mutate, variables, isPending } = useMutation({
    scope: { id: 'report-grade' },
    mutationFn: (grade: string) =>
      gradeReport(report.id, { information_reliability_score: grade || null }),
    onSuccess: () => client.invalidateQueries(),
    onError: showError,
  });
  const stored = report.information_reliability_score ?? '';
  // A source may word a grade in its own way.
  const grades = unique([...INFORMATION_GRADES, stored]).filter(Boolean);
  return (
    <HTMLSelect
      aria-label="Information reliability"
      options={[{ value: '', label: 'Not assessed' }, ...grades]}
      value={isPending ? variables : stored}
      onChange={({ target }) => mutate(target.value)}
    />
  );
}
