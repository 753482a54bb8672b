import { Button } from '@blueprintjs/core';
import { useState, type ReactElement, type ReactNode } from 'react';
import styles from './layout.module.css';

interface Props<Item> {
  items: Item[];
  limit: number;
  children: (shown: Item[]) => ReactNode;
}

/** Shows the first `limit` items of a list, and the rest on request. */
export function FirstFew<Item>({ items, limit, children }: Props<Item>): ReactElement {
  const [isExpanded, setExpanded] = useState(false);
  const shown = isExpanded ? items : items.slice(0, limit);
  const hidden = items.length - shown.length;
  return (
    <>
      {children(shown)}
      {hidden > 0 && (
        <Button
          className={styles.more}
          size="small"
          variant="minimal"
          text={`+${hidden} more`}
          onClick={() => setExpanded(true)}
        />
      )}
    </>
  );
}
