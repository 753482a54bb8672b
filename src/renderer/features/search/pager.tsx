import { Button } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { formatCount } from '#renderer/ui/formats.ts';
import { LIMITS } from '#shared/limits.ts';
import styles from './search.module.css';

export const PAGE_LENGTH = 10;

interface Props {
  page: number;
  total: number;
  onChange: (page: number) => void;
}

export function Pager({ page, total, onChange }: Props): ReactElement {
  const reachable = Math.min(total, LIMITS.exactTotal);
  const lastPage = Math.ceil(reachable / PAGE_LENGTH) - 1;
  const first = formatCount(page * PAGE_LENGTH + 1);
  const last = formatCount(Math.min((page + 1) * PAGE_LENGTH, reachable));
  const steps = [
    { label: 'First page', icon: 'chevron-backward', to: 0 },
    { label: 'Previous page', icon: 'chevron-left', to: Math.min(page - 1, lastPage) },
    { label: 'Next page', icon: 'chevron-right', to: page + 1 },
    { label: 'Last page', icon: 'chevron-forward', to: lastPage },
  ] as const;
  return (
    <nav className={styles.pager} aria-label="Pages">
      <span role="status">
        {page > lastPage ? 'None' : `${first}–${last}`} of {formatCount(total)}
      </span>
      {(lastPage > 0 || page > 0) &&
        steps.map(({ label, icon, to }) => (
          <Button
            key={label}
            variant="minimal"
            icon={icon}
            aria-label={label}
            title={label}
            disabled={to === page || to < 0 || to > lastPage}
            onClick={() => onChange(to)}
          />
        ))}
    </nav>
  );
}
