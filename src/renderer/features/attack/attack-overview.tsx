import { Button, NonIdealState, SegmentedControl, Switch } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { matrixQuery, saveNavigatorLayer } from '#renderer/api/attack-matrix.ts';
import { WaysToFill } from '#renderer/entities/ways-to-fill.tsx';
import { useFileSaver } from '#renderer/ui/file-saver.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { domainName, HEAT_NOUNS, HEATS, techniquesIn } from '#shared/api/attack-matrix.ts';
import type { Heat, Matrix } from '#shared/api/attack-matrix.ts';
import styles from './attack.module.css';
import { bandsUpTo, type Band } from './heat-scale.ts';
import { HEAT_VIEWS } from './heats.ts';
import { MatrixGrid } from './matrix-grid.tsx';

export function AttackOverview(): ReactElement {
  const [domain] = useUrlState('domain');
  const [chosenHeat] = useUrlState('heat');
  const heat = HEATS.find((each) => each === chosenHeat) ?? 'reporting';
  const query = useQuery(matrixQuery({ domain, heat }));
  return (
    <Loaded query={query}>
      {(matrix) => (matrix.domain ? <Overview matrix={matrix} /> : <NoMatrix />)}
    </Loaded>
  );
}

function NoMatrix(): ReactElement {
  return (
    <NonIdealState
      icon="grid-view"
      title="No ATT&CK matrix yet"
      description="Import MITRE's Enterprise, Mobile or ICS bundle, such as enterprise-attack.json."
      action={<WaysToFill />}
    />
  );
}

function Overview({ matrix }: { matrix: Matrix }): ReactElement {
  const [, setDomain] = useUrlState('domain');
  const [, setHeat] = useUrlState('heat', 'reporting');
  const [onlyCounted, setOnlyCounted] = useUrlState('counted');
  const bands = bandsUpTo(Math.max(0, ...techniquesIn(matrix).map(({ count }) => count)));
  return (
    <div className={styles.overview}>
      <div className={styles.controls}>
        <SegmentedControl
          aria-label="Domain"
          size="small"
          options={matrix.domains.map((value) => ({ value, label: domainName(value) }))}
          value={matrix.domain ?? undefined}
          onValueChange={(value) => setDomain(value)}
        />
        <SegmentedControl
          aria-label="Heat"
          size="small"
          options={HEATS.map((value) => ({ value, label: HEAT_VIEWS[value].label }))}
          value={matrix.heat}
          onValueChange={(value) => setHeat(value)}
        />
        <Switch
          label="Only with a count"
          checked={Boolean(onlyCounted)}
          onChange={({ target }) => setOnlyCounted(target.checked ? 'true' : '')}
        />
        <ExportLayerButton matrix={matrix} />
      </div>
      <HeatLegend heat={matrix.heat} bands={bands} />
      <MatrixGrid matrix={matrix} bands={bands} isOnlyCounted={Boolean(onlyCounted)} />
    </div>
  );
}

function ExportLayerButton({ matrix: { domain, heat } }: { matrix: Matrix }): ReactElement {
  const save = useFileSaver(() => saveNavigatorLayer({ domain: domain ?? undefined, heat }));
  return (
    <Button
      className={styles.export}
      icon="export"
      text="Export Navigator layer…"
      loading={save.isPending}
      onClick={() => save.mutate()}
    />
  );
}

function HeatLegend({ heat, bands }: { heat: Heat; bands: Band[] }): ReactElement {
  const meaning = `Number of ${HEAT_NOUNS[heat][1]} in all time, sub-techniques included:`;
  return (
    <p className={styles.legend} role="note" aria-label="Legend">
      <Muted>{bands.length > 0 ? meaning : HEAT_VIEWS[heat].whenCold}</Muted>
      {bands.map(({ from, to, shade }) => (
        <span key={shade} data-shade={shade}>
          {from === to ? from : `${from}–${to}`}
        </span>
      ))}
    </p>
  );
}
