import { Icon, ResizeSensor } from '@blueprintjs/core';
import {
  Cell,
  Column,
  ColumnHeaderCell,
  RenderMode,
  SelectionModes,
  Table,
} from '@blueprintjs/table';
import type { CellProps } from '@blueprintjs/table';
import '@blueprintjs/table/lib/css/table.css';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { PagedList } from '#renderer/api/lists.ts';
import { useGridCursor } from './data-grid-cursor.ts';
import { columnWidths } from './column-widths.ts';
import styles from './data-grid.module.css';

const ROW_HEIGHT = 32;
const SCROLLBAR_WIDTH = 16;

export interface GridColumn<Row> {
  title: string;
  /** In pixels. A column that grows takes its share of any spare room on top of this. */
  width: number;
  grows?: number;
  /** The `sort` that a first click on the header asks for. A second click reverses it. */
  sort?: string;
  render: (row: Row) => ReactNode;
}

interface Props<Row> {
  columns: GridColumn<Row>[];
  list: PagedList<Row>;
  /** Changes with the search or the order, which start the grid again from the top. */
  listKey: string;
  sort: string;
  onSort: (sort: string) => void;
  isSelected: (row: Row) => boolean;
  onOpen: (row: Row) => void;
  onHover?: (row: Row) => void;
}

/** A dense grid that fills its parent. A click or Enter opens a row. */
export function DataGrid<Row>(props: Props<Row>): ReactElement {
  const { columns, list, listKey, sort, onSort, isSelected, onOpen, onHover } = props;
  const [width, setWidth] = useState(0);
  const withRow = (act: (row: Row) => void) => (index: number) => {
    const row = list.rowAt(index);
    if (row) act(row);
  };
  const { table, place, moveTo, onKeyDown } = useGridCursor({
    rowCount: list.total,
    listKey,
    onReach: withRow((row) => onHover?.(row)),
    onEnter: withRow(onOpen),
  });

  const renderCell = (column: GridColumn<Row>, index: number): ReactElement<CellProps> => {
    const row = list.rowAt(index);
    if (!row) return <Cell loading />;
    return (
      <Cell className={styles.cell} truncated={false} interactive>
        <div
          role="presentation"
          data-selected={isSelected(row)}
          onClick={() => onOpen(row)}
          onMouseEnter={({ currentTarget }) => {
            explainIfCut(currentTarget);
            onHover?.(row);
          }}
        >
          {column.render(row)}
        </div>
      </Cell>
    );
  };

  return (
    <ResizeSensor onResize={([entry]) => setWidth(entry?.contentRect.width ?? 0)}>
      <div className={styles.grid} role="presentation" onKeyDownCapture={onKeyDown}>
        {width > 0 && (
          <Table
            ref={table}
            numRows={list.total}
            columnWidths={columnWidths(columns, width - SCROLLBAR_WIDTH)}
            defaultRowHeight={ROW_HEIGHT}
            renderMode={RenderMode.NONE}
            enableRowHeader={false}
            enableColumnResizing={false}
            enableFocusedCell
            focusedCell={{ ...place, focusSelectionIndex: 0 }}
            onFocusedCell={moveTo}
            selectionModes={SelectionModes.ROWS_AND_CELLS}
            selectedRegions={[]}
            // The table takes up new widths only when one of these changes.
            cellRendererDependencies={[list, sort, isSelected, width]}
            onVisibleCellsChange={(rows) => list.showRows(rows.rowIndexStart, rows.rowIndexEnd)}
          >
            {columns.map((column) => (
              <Column
                key={column.title}
                cellRenderer={(index) => renderCell(column, index)}
                columnHeaderCellRenderer={() => (
                  <ColumnHeaderCell
                    name={column.title}
                    nameRenderer={() => <Header column={column} sort={sort} onSort={onSort} />}
                  />
                )}
              />
            ))}
          </Table>
        )}
      </div>
    </ResizeSensor>
  );
}

function Header<Row>({
  column,
  sort,
  onSort,
}: Pick<Props<Row>, 'sort' | 'onSort'> & { column: GridColumn<Row> }): ReactElement {
  const { title, sort: first } = column;
  if (!first) return <span className={styles.header}>{title}</span>;
  const reversed = first.startsWith('-') ? first.slice(1) : `-${first}`;
  return (
    <button
      type="button"
      className={styles.header}
      title={`Sort by ${title.toLowerCase()}`}
      onClick={() => onSort(sort === first ? reversed : first)}
    >
      {title}
      {[first, reversed].includes(sort) && (
        <Icon icon={sort.startsWith('-') ? 'caret-down' : 'caret-up'} />
      )}
    </button>
  );
}

/** Gives a cell that is cut short its whole text as a tooltip. */
function explainIfCut(cell: HTMLElement): void {
  cell.title = cell.scrollWidth > cell.clientWidth ? cell.textContent : '';
}
