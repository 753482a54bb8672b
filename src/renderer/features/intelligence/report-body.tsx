import type { ReactElement } from 'react';
import type { ReportDetail } from '#renderer/api/reports.ts';
import { IndicatorList } from '#renderer/entities/indicator-list.tsx';
import { YourRelevancy } from '#renderer/entities/relevancy.tsx';
import { CollectedText } from '#renderer/ui/collected-text.tsx';
import { Section } from '#renderer/ui/layout.tsx';
import { OriginalJson } from './original-json.tsx';
import { Outline, RelatedEntries } from './related-entries.tsx';
import { ReportOverview } from './report-overview.tsx';
import styles from './report.module.css';

export function ReportBody({ report }: { report: ReportDetail }): ReactElement {
  const prose = report.description?.trim();
  return (
    <>
      {report.analysts_note && (
        <Section title="Analyst note">
          <div className={styles.note}>
            <CollectedText text={report.analysts_note} />
          </div>
        </Section>
      )}
      {prose ? (
        <>
          <Section title="Description">
            <CollectedText text={prose} />
          </Section>
          <RelatedEntries report={report} />
        </>
      ) : (
        <Outline report={report} />
      )}
      <YourRelevancy record={report} />
      {report.indicators.length > 0 && (
        <IndicatorList indicators={report.indicators} tlp={report.tlp} />
      )}
      <ReportOverview report={report} />
      {!report.author && <OriginalJson report={report} />}
    </>
  );
}
