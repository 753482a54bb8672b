import { Button } from '@blueprintjs/core';
import { useMemo, useState, type ReactElement } from 'react';
import { copyText } from '../copy-text.ts';
import { showError } from '../toasts.ts';
import { FindBar } from './find-bar.tsx';
import { useFolding } from './folding.ts';
import { pathOf, placeOf, rowsOf, shownText, type JsonRow } from './json-rows.ts';
import { JsonTree, type Cursor } from './json-tree.tsx';
import styles from './json-viewer.module.css';

/** The most that the desktop puts on the clipboard. */
const LONGEST_COPY = 1_000_000;

/** Any JSON, inert and defanged. Only the rows in view are rendered, so its size does not matter. */
export function JsonViewer({ value }: { value: unknown }): ReactElement {
  const rows = useMemo(() => rowsOf(value), [value]);
  const folding = useFolding(rows);
  const [cursor, setCursor] = useState<Cursor>({ index: 0 });
  const [term, setTerm] = useState('');
  const selected = folding.visible[placeOf(folding.visible, cursor.index)];
  const path = selected ? pathOf(selected) : '$';

  const select = (row: JsonRow): void => {
    folding.reveal(row);
    setCursor({ index: row.index });
  };
  const copyPath = (): void => copy(path, 'Copied the path');
  const copyValue = (): void => copy(textOf(selected?.value), 'Copied the real value');

  return (
    <div className={styles.viewer}>
      <div className={styles.bar}>
        <FindBar rows={rows} onTerm={setTerm} onFound={select} />
        <Button
          size="small"
          variant="minimal"
          icon="collapse-all"
          text="Fold all"
          onClick={folding.foldAll}
        />
        <Button
          size="small"
          variant="minimal"
          icon="expand-all"
          text="Unfold all"
          onClick={folding.unfoldAll}
        />
      </div>
      <JsonTree
        folding={folding}
        cursor={cursor}
        term={term}
        onSelect={select}
        onCopyPath={copyPath}
      />
      <div className={styles.bar}>
        <code className={styles.path}>{shownPath(path)}</code>
        <Button
          size="small"
          variant="minimal"
          icon="duplicate"
          text="Copy path"
          title="Copy path (P)"
          onClick={copyPath}
        />
        <Button
          size="small"
          variant="minimal"
          icon="duplicate"
          text="Copy real value"
          onClick={copyValue}
        />
      </div>
    </div>
  );
}

/** Only quoted keys can hold an indicator: `$.user.name` is no host. */
function shownPath(path: string): string {
  return path.replace(/"(?:[^"\\]|\\.)*"/g, shownText);
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value ?? null, null, 2);
}

function copy(text: string, message: string): void {
  if (text.length > LONGEST_COPY) {
    showError(new Error('That is over the limit of 1,000,000 characters for one copy.'));
    return;
  }
  copyText(text, message);
}
