import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { usePermission } from '#renderer/api/access.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { FINDINGS, type SupplierFinding } from '#renderer/api/suppliers.ts';
import { AlertLink } from '#renderer/entities/alert-link.tsx';
import { EntityPills } from '#renderer/entities/entity-pills.tsx';
import { signalRoute } from '#renderer/entities/record-routes.ts';
import { formatDay } from '#renderer/ui/formats.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { PagedTable, usePageRange } from '#renderer/ui/paged-table.tsx';
import type { Column } from '#renderer/ui/table.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import { SUPPLIER_RULES } from '#shared/api/suppliers.ts';
import { defangText } from '#shared/defang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import type { KindWords } from './news-kinds.ts';
import styles from './supply-chain.module.css';

const QUOTED_EVIDENCE = ['Passage', 'Breach'];

const COLUMNS: Column<SupplierFinding>[] = [
  { heading: 'Date', fit: 'short', cell: ({ published_at: date }) => date && formatDay(date) },
  { heading: 'Finding', cell: (finding) => <Summary finding={finding} /> },
  {
    heading: 'Why it matched',
    cell: ({ reasons }) => <div className={styles.reasons}>{defangText(reasons.join(' '))}</div>,
  },
  { heading: 'Alert', fit: 'short', cell: describeAlert },
];

export function SupplierFindings(props: { supplierId: string; words: KindWords }): ReactElement {
  const { kind, title, icon, source } = props.words;
  const filter = `supplier_id:${quoted(props.supplierId)} rule:${quoted(SUPPLIER_RULES[kind])}`;
  const query = useQuery(listQuery(FINDINGS, { filter, ...usePageRange() }));
  const empty = (
    <NonIdealState icon={icon} title={`No ${title.toLowerCase()}`} description={source} />
  );
  return <PagedTable label={title} columns={COLUMNS} query={query} empty={empty} />;
}

function Summary({ finding }: { finding: SupplierFinding }): ReactElement {
  const { signal_id: id, evidence, description } = finding;
  const mayReadSignals = usePermission('signals');
  const name = defangText(finding.name);
  const excerpt =
    evidence.find(({ label }) => QUOTED_EVIDENCE.includes(label))?.value ?? description;
  const pills = [...finding.vulnerabilities, ...finding.threat_actors];
  return (
    <div className={styles.summary} dir="auto">
      {id && mayReadSignals ? <Link to={signalRoute({ id })}>{name}</Link> : <span>{name}</span>}
      {excerpt && <div className={styles.excerpt}>{defangText(excerpt)}</div>}
      {pills.length > 0 && <EntityPills pills={pills} />}
    </div>
  );
}

function describeAlert({
  incidents: [alert],
  priority,
  is_suppressed: isHeld,
}: SupplierFinding): ReactElement {
  if (!alert) return <Muted>{isHeld ? 'Suppressed' : 'Listed only'}</Muted>;
  return (
    <Row>
      <PriorityTag priority={priority} />
      <AlertLink id={alert.id}>#{alert.id}</AlertLink>
    </Row>
  );
}
