import { HTMLTable } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import styles from './table.module.css';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** `text` may break anywhere. `short` never breaks, and `end` is also aligned to the end. */
  fit?: 'text' | 'short' | 'end';
}

export interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}

/** A plain table for a page of rows that hold links and buttons. */
export function Table<Row extends { id: number | string }>(props: TableProps<Row>): ReactElement {
  const { label, columns, rows } = props;
  return (
    <HTMLTable compact className={styles.table} aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ heading, fit = 'text' }) => (
            <th key={heading} data-fit={fit}>
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id}>
            {columns.map(({ heading, cell, fit = 'text' }) => (
              <td key={heading} data-fit={fit}>
                {cell(row)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </HTMLTable>
  );
}

const ROWS_IN_VIEW = 10;

/** A table that is one part of a page. A long one scrolls, so that what follows stays in reach. */
export function InsetTable<Row extends { id: number | string }>(
  props: TableProps<Row>,
): ReactElement {
  const mayScroll = props.rows.length > ROWS_IN_VIEW;
  return (
    <div className={styles.inset} tabIndex={mayScroll ? 0 : undefined}>
      <Table {...props} />
    </div>
  );
}
