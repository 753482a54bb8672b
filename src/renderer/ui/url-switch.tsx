import { Switch } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTableFilter } from './paged-table.tsx';
import styles from './table.module.css';

/** A filter that is on while its parameter is in the URL. */
export function UrlSwitch({ name, label }: { name: string; label: string }): ReactElement {
  const [value, setValue] = useTableFilter(name);
  return (
    <Switch
      className={styles.switch}
      label={label}
      checked={Boolean(value)}
      onChange={({ target }) => setValue(target.checked ? 'true' : '')}
    />
  );
}
