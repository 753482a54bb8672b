import { Tag } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { countOf } from '#shared/words.ts';
import styles from './shell.module.css';

export function Credits(): ReactNode {
  const { available, metered, low } = useAccount().quoins;
  if (!metered) return null;
  return (
    <Link to="/settings/credits" className={styles.warning} title="Credits available for requests">
      <Tag minimal intent={low ? 'warning' : 'none'} icon={low ? 'warning-sign' : 'bank-account'}>
        {countOf(available, 'credit')}
        {low && ' left'}
      </Tag>
    </Link>
  );
}
