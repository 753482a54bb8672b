import { Switch } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { useTableFilter } from './paged-table.tsx';
import styles from './table.module.css';

/** A table's filter that is on while its parameter is in the URL. */
export function UrlSwitch({ name, label }: { name: string; label: string }): ReactElement {
  const [value, setValue] = useTableFilter(name);
  return <FilterSwitch label={label} value={value} onChange={setValue} />;
}

interface Props {
  label: string;
  /** As the URL has it: empty when the filter is off. */
  value: string;
  onChange: (value: string) => void;
}

export function FilterSwitch({ label, value, onChange }: Props): ReactElement {
  return (
    <Switch
      className={styles.switch}
      label={label}
      checked={Boolean(value)}
      onChange={({ target }) => onChange(target.checked ? 'true' : '')}
    />
  );
}
