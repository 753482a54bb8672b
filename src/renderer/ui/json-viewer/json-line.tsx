import { Icon } from '@blueprintjs/core';
import type { ReactElement, ReactNode } from 'react';
import { countOf } from '#shared/words.ts';
import { canFold, shownText, type JsonRow } from './json-rows.ts';
import { patternOf } from './json-search.ts';
import styles from './json-viewer.module.css';

const INDENT = 16;
const LONGEST_KEY = 200;

interface Props {
  id: string;
  row: JsonRow;
  term: string;
  isFolded: boolean;
  isSelected: boolean;
}

export function JsonLine({ id, row, term, isFolded, isSelected }: Props): ReactElement {
  const { key, kind, depth } = row;
  return (
    <div
      id={id}
      role="treeitem"
      className={styles.line}
      style={{ paddingInlineStart: depth * INDENT }}
      data-row={row.index}
      aria-level={depth + 1}
      aria-selected={isSelected}
      aria-expanded={canFold(row) ? !isFolded : undefined}
    >
      <span className={styles.caret} data-folds>
        {canFold(row) && <Icon icon={isFolded ? 'chevron-right' : 'chevron-down'} size={12} />}
      </span>
      {typeof key === 'number' && <span className={styles.quiet}>{key}: </span>}
      {typeof key === 'string' && <span>{marked(key.slice(0, LONGEST_KEY), term)}: </span>}
      <span data-kind={kind}>
        {kind === 'string' && '"'}
        {marked(row.text, term)}
        {endsString(row) && '"'}
      </span>
      <span className={styles.quiet}>{sizeOf(row, isFolded)}</span>
    </div>
  );
}

function endsString(row: JsonRow): boolean {
  return row.kind === 'more' ? row.parent?.end === row.end : row.kind === 'string' && !canFold(row);
}

function sizeOf(row: JsonRow, isFolded: boolean): string {
  const { value, kind } = row;
  if (Array.isArray(value)) return `[${countOf(value.length, 'item')}]`;
  if (kind === 'object') return `{${countOf(row.size, 'key')}}`;
  const isCut = kind === 'string' && canFold(row) && isFolded;
  return isCut ? `… ${countOf(String(value).length, 'character')}` : '';
}

function marked(text: string, term: string): ReactNode {
  const shown = shownText(text);
  if (term === '') return shown;
  // Splitting on a group leaves the matches at the odd places.
  const parts = shown.split(patternOf([shownText(term), term]));
  return parts.map((part, at) => (at % 2 === 1 ? <mark key={at}>{part}</mark> : part));
}
