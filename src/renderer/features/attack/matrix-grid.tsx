import { Icon } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useEntityDrawer } from '#renderer/entities/drawer-state.ts';
import { listHref } from '#renderer/entities/list-links.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { HEAT_NOUNS, type Matrix, type MatrixCell } from '#shared/api/attack-matrix.ts';
import type { MatrixColumn, MatrixTechnique } from '#shared/api/attack-matrix.ts';
import { countOf } from '#shared/words.ts';
import { moveAmongCells } from './arrow-keys.ts';
import styles from './attack.module.css';
import { shadeOf, type Band } from './heat-scale.ts';
import { countedHref } from './heats.ts';

interface Props {
  matrix: Matrix;
  bands: Band[];
  isOnlyCounted: boolean;
}

/** What every cell needs. The URL is read once here, not by each of several hundred cells. */
interface CellContext extends Props {
  drawer: ReturnType<typeof useEntityDrawer>;
  /** The cells whose sub-techniques show, each as `tactic-technique`. */
  expanded: string[];
  toggle: (key: string) => void;
}

export function MatrixGrid(props: Props): ReactElement {
  const [open, setOpen] = useUrlState('open');
  const expanded = open.split('_').filter(Boolean);
  const toggle = (key: string): void => {
    const others = expanded.filter((each) => each !== key);
    setOpen((expanded.includes(key) ? others : [...others, key]).join('_'), { replace: true });
  };
  const context = { ...props, drawer: useEntityDrawer(), expanded, toggle };
  return (
    <div className={styles.matrix} role="group" aria-label="Matrix" onKeyDown={moveAmongCells}>
      {props.matrix.tactics.map((tactic) => (
        <Column key={tactic.id} tactic={tactic} context={context} />
      ))}
    </div>
  );
}

function shownOf<Technique extends MatrixTechnique>(
  techniques: Technique[],
  { isOnlyCounted }: CellContext,
): Technique[] {
  return isOnlyCounted ? techniques.filter(({ count }) => count > 0) : techniques;
}

function Column({ tactic, context }: { tactic: MatrixColumn; context: CellContext }): ReactElement {
  const { id, name, techniques } = tactic;
  const roots = `tactics.id:${id} status:live NOT parents:*`;
  return (
    <section className={styles.column} aria-label={name}>
      <header>
        <h2>
          <button type="button" onClick={() => context.drawer.open({ collection: 'tactics', id })}>
            {name}
          </button>
        </h2>
        <Link to={listHref('attcks', roots)}>{countOf(techniques.length, 'technique')}</Link>
      </header>
      <ul>
        {shownOf(techniques, context).map((cell) => (
          <Family key={cell.id} cellKey={`${id}-${cell.id}`} cell={cell} context={context} />
        ))}
      </ul>
    </section>
  );
}

function Family(props: { cellKey: string; cell: MatrixCell; context: CellContext }): ReactElement {
  const { cellKey, cell, context } = props;
  const isExpanded = context.expanded.includes(cellKey);
  const children = shownOf(cell.children, context);
  const label = `${countOf(children.length, 'sub-technique')} of ${cell.name}`;
  return (
    <li>
      <Cell technique={cell} context={context}>
        {children.length > 0 && (
          <button
            type="button"
            className={styles.expand}
            aria-label={label}
            title={label}
            aria-expanded={isExpanded}
            onClick={() => context.toggle(cellKey)}
          >
            <Icon icon={isExpanded ? 'chevron-down' : 'chevron-right'} size={12} />
          </button>
        )}
      </Cell>
      {isExpanded && (
        <ul>
          {children.map((child) => (
            <li key={child.id}>
              <Cell technique={child} context={context} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}

interface CellProps {
  technique: MatrixTechnique;
  context: CellContext;
  children?: ReactNode;
}

function Cell({ technique, context, children }: CellProps): ReactElement {
  const { id, name, external_id: externalId, count } = technique;
  const { drawer, bands, matrix } = context;
  const entry = { collection: 'attcks', id };
  const counted = `${name}: ${countOf(count, ...HEAT_NOUNS[matrix.heat])}`;
  return (
    <div
      className={styles.cell}
      data-shade={shadeOf(bands, count)}
      data-selected={drawer.shown?.id === id}
    >
      <button
        type="button"
        className={styles.technique}
        data-cell
        onClick={() => drawer.open(entry)}
        onMouseEnter={() => drawer.prefetch(entry)}
      >
        {name} <small>{externalId}</small>
      </button>
      <span className={styles.actions}>
        {count > 0 && (
          <Link to={countedHref(matrix.heat, technique)} aria-label={counted} title={counted}>
            {count}
          </Link>
        )}
        {children}
      </span>
    </div>
  );
}
