import { Button } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { reportVersionsQuery } from '#renderer/api/reports.ts';
import { JsonViewer } from '#renderer/ui/json-viewer/json-viewer.tsx';
import { Muted, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import type { Report } from '#shared/api/reports.ts';
import styles from './report.module.css';

/** The record as its source published it. It is fetched only once it is asked for. */
export function OriginalJson({ report }: { report: Report }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <Section title="Original">
      <Button
        icon={isOpen ? 'chevron-down' : 'chevron-right'}
        text="Original JSON"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && <Originals report={report} />}
    </Section>
  );
}

function Originals({ report }: { report: Report }): ReactElement {
  const query = useQuery(reportVersionsQuery(report));
  return (
    <div className={styles.originals}>
      <Loaded query={query}>
        {(versions) => {
          const kept = versions.filter(({ original }) => original !== null);
          if (kept.length === 0) return <Muted>No original was kept for this report.</Muted>;
          return kept.map(({ source, source_key: key, original }) => (
            <JsonViewer key={`${source}/${key}`} value={original} />
          ));
        }}
      </Loaded>
    </div>
  );
}
