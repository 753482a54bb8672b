// A list of suppliers, as a spreadsheet saves it or as someone types it.
import { stripVTControlCharacters } from 'node:util';
import { newSupplierSchema, type NewSupplier } from '#shared/api/profile.ts';
import { hostNameOf } from '#shared/host-name.ts';
import { squash, unique } from '#shared/words.ts';
import { keyOfSupplier } from '../store/supplier-ids.ts';
import { combineSuppliers } from '../store/suppliers.ts';
import { FileError } from './format.ts';
import type { CsvRecord } from './reading/csv-records.ts';
import { delimiterOf, DELIMITERS, readRows } from './reading/csv.ts';
import type { Document } from './reading/document.ts';

const HEADER_SEARCH_ROWS = 30;

/** Headings, squashed. A sheet with several of the name's kind uses the first kind that it has. */
const HEADINGS = {
  name: [
    /^(?:supplier|vendor|company|organi[sz]ation|thirdparty|partner|provider|legal)s?(?:name)?$/,
    /^(?:names?|lieferant|firma|fournisseur|proveedor|поставщик|компания|название)$/,
  ],
  domains:
    /^(?:supplier|vendor|company|primary|other|email)?(?:domain|domainname|website|web|site|url|homepage|домен|саит)s?\d*$/,
  products: /^(?:products?|software|technolog(?:y|ies))\d*$/,
};
const EMPTY_CELL = /^(?:-+|[–—?]|#?n\/?a|none|null|unknown|tb[cd])$/i;
const SUM_ROW = /^(?:(?:grand |sub)?total\b[\s:\d]*|\d+ (?:rows|records|suppliers).*)$/i;

interface Columns {
  name: number;
  domains: number[];
  products: number[];
}

export interface SupplierTable {
  suppliers: NewSupplier[];
  problems: string[];
}

export function readSupplierTable({ text }: Document): SupplierTable {
  if (/^\s*[[{<]/.test(text)) throw new FileError('is not a table. Save it as CSV');
  const { rows, columns } = headedTable(text) ?? bareTable(text);
  const problems: string[] = [];
  const suppliers = new Map<string, NewSupplier>();
  for (const { line, values } of rows) {
    const supplier = supplierIn(values, columns, (problem) =>
      problems.push(`Line ${line}: ${problem}`),
    );
    if (!supplier) continue;
    const key = keyOfSupplier(supplier);
    const earlier = suppliers.get(key);
    suppliers.set(key, earlier ? combineSuppliers(earlier, supplier) : supplier);
  }
  if (suppliers.size === 0) throw new FileError('lists no supplier');
  return { suppliers: [...suppliers.values()], problems };
}

/** The delimiter is the one that gives the header the most columns that mean something. */
function headedTable(text: string): { rows: CsvRecord[]; columns: Columns } | undefined {
  const lines = text.split(/\r\n?|\n/, HEADER_SEARCH_ROWS);
  const headers = lines.flatMap((line, at) =>
    DELIMITERS.flatMap((delimiter) => {
      const columns = columnsIn(line.split(delimiter));
      return columns ? [{ columns, delimiter, line: at + 1 }] : [];
    }),
  );
  const [header] = headers.toSorted(
    (first, second) => widthOf(second.columns) - widthOf(first.columns),
  );
  if (!header) return undefined;

  // In a list of names alone, a comma is part of a name.
  const isOneColumn = !lines[header.line - 1]?.includes(header.delimiter);
  const rows = readRows(text, isOneColumn ? '\t' : header.delimiter).filter(
    ({ line, values }) => line > header.line && columnsIn(values)?.name !== header.columns.name,
  );
  return { rows, columns: header.columns };
}

function columnsIn(cells: string[]): Columns | undefined {
  const headings = cells.map((cell) => squash(cell.replace(/\([^)]{0,200}\)/g, '')));
  const matching = (pattern: RegExp): number[] =>
    headings.flatMap((heading, at) => (pattern.test(heading) ? at : []));
  const domains = matching(HEADINGS.domains);
  const [name = domains[0]] = HEADINGS.name.flatMap(matching);
  return name === undefined ? undefined : { name, domains, products: matching(HEADINGS.products) };
}

function widthOf({ name, domains, products }: Columns): number {
  return unique([name, ...domains, ...products]).length;
}

/** With no header, one column holds names and any others must hold domains. */
function bareTable(text: string): { rows: CsvRecord[]; columns: Columns } {
  const rows = readRows(text, delimiterOf(text) ?? '\t');
  const width = rows.reduce((widest, { values }) => Math.max(widest, values.length), 0);
  const filled = Array.from({ length: width }, (_, at) => ({
    at,
    cells: rows.flatMap(({ values }) => values[at] || []),
  })).filter(({ cells }) => cells.length > 0);
  const domains = filled.filter(({ cells }) => holdsDomains(cells)).map(({ at }) => at);
  const others = filled.map(({ at }) => at).filter((at) => !domains.includes(at));
  if (others.length > 1) {
    throw new FileError('has no header that names its columns. Head them "Name" and "Domains"');
  }
  return { rows, columns: { name: others[0] ?? domains[0] ?? 0, domains, products: [] } };
}

function supplierIn(
  values: string[],
  columns: Columns,
  report: (problem: string) => void,
): NewSupplier | undefined {
  const cellAt = (at: number): string => {
    const cell = stripVTControlCharacters(values[at] ?? '')
      .replace(/[\u200b\ufeff]/g, '')
      .trim();
    return EMPTY_CELL.test(cell) ? '' : cell;
  };
  const written = cellAt(columns.name).replace(/\s+/g, ' ');
  if (SUM_ROW.test(written) || /^(?:# |```)/.test(written)) return undefined;

  const domains = columns.domains
    .map(cellAt)
    .flatMap(domainsIn)
    .flatMap((item) => {
      const domain = domainOf(item);
      if (!domain) report(`"${item}" is not a domain name, and was left out.`);
      return domain ?? [];
    });
  const products = columns.products
    .flatMap((at) => cellAt(at).split(/[,;|\r\n]/))
    .map((item) => item.trim());
  const name = written && !columns.domains.includes(columns.name) ? written : domains[0];
  const { data } = newSupplierSchema.safeParse({
    name,
    domains: unique(domains),
    products: unique(products.filter(Boolean)),
  });
  if (!data && name) report('a cell is over 300 characters, so it was left out.');
  else if (!data) report('it has no name, and was left out.');
  return data;
}

function holdsDomains(cells: string[]): boolean {
  return cells.filter((cell) => domainsIn(cell).every(domainOf)).length > cells.length / 2;
}

function domainsIn(cell: string): string[] {
  return cell.split(/[\s,;|]+/).filter(Boolean);
}

/** An e-mail address is not taken for its domain, which may well be a mail provider's. */
function domainOf(item: string): string | undefined {
  return /.@/.test(item) ? undefined : hostNameOf(item.replace(/^@/, ''));
}
