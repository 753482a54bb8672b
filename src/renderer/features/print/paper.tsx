// What every printed document is made of. Nothing here scrolls, folds, links or loads later.
import { useEffect, type ReactElement, type ReactNode } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { zoneName } from '#renderer/ui/formats.ts';
import { strictestTlp, UNMARKED_TLP, type Tlp } from '#shared/api/basics.ts';
import { defangText } from '#shared/defang.ts';
import type { DocumentLabel } from '#shared/ipc/documents.ts';
import styles from './paper.module.css';

interface SheetProps extends Pick<DocumentLabel, 'title' | 'fileName'> {
  /** Of all that the document shows. It gets the strictest. */
  markings: (Tlp | null)[];
  heading: string;
  children: ReactNode;
}

/** A whole document. Once it is drawn, it tells the main process to print it. */
export function Sheet({ title, fileName, markings, heading, children }: SheetProps): ReactElement {
  const tlp = strictestTlp(markings) ?? UNMARKED_TLP;
  useEffect(() => {
    document.title = title;
    void document.fonts.ready.then(() =>
      askDesktop('print:finished', { title, fileName, tlp, zone: zoneName() }),
    );
  }, [title, fileName, tlp]);
  return (
    <article className={styles.sheet}>
      <Quiet>{title}</Quiet>
      <h1 dir="auto">{defangText(heading)}</h1>
      {children}
    </article>
  );
}

export function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function Quiet({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.quiet}>{children}</div>;
}

export function Prose({ title, text }: { title: string; text: string | null }): ReactNode {
  if (!text?.trim()) return null;
  return (
    <Part title={title}>
      <p dir="auto">{defangText(text.trim())}</p>
    </Part>
  );
}

/** Plain text is defanged here, so no document can forget to. */
function harmless(content: ReactNode): ReactNode {
  return typeof content === 'string' ? defangText(content) : content;
}

export type Fact = [label: string, value: ReactNode];

/** A fact with no value is left out. */
export function FactTable({ facts }: { facts: Fact[] }): ReactElement {
  const known = facts.filter(([, value]) => Boolean(value));
  return (
    <table className={styles.facts}>
      <tbody>
        {known.map(([label, value]) => (
          <tr key={label}>
            <th scope="row">{harmless(label)}</th>
            <td>{harmless(value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export interface Column<Row> {
  title: string;
  /** Of the page's width. Columns without one share the rest. */
  percent?: number;
  cell: (row: Row) => ReactNode;
}

/** Its header is repeated on every page that it runs over. */
export function Table<Row>(props: { columns: Column<Row>[]; rows: Row[] }): ReactElement {
  const { columns, rows } = props;
  return (
    <table className={styles.rows}>
      <thead>
        <tr>
          {columns.map(({ title, percent }) => (
            <th key={title} scope="col" style={{ width: percent && `${percent}%` }}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {[...rows.entries()].map(([place, row]) => (
          <tr key={place}>
            {columns.map(({ title, cell }) => (
              <td key={title}>{harmless(cell(row))}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A part that is one table, and is left out if that is empty. */
export function TablePart<Row>(props: {
  title: string;
  columns: Column<Row>[];
  rows: Row[];
}): ReactNode {
  if (props.rows.length === 0) return null;
  return (
    <Part title={props.title}>
      <Table columns={props.columns} rows={props.rows} />
    </Part>
  );
}
