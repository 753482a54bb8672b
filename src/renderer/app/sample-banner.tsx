import { Icon } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { desktopQuery } from '#renderer/api/desktop.ts';
import styles from './shell.module.css';

export function SampleBanner(): ReactElement | null {
  if (useQuery(desktopQuery).data?.workspace !== 'sample') return null;
  return (
    <div className={styles.banner}>
      <Icon icon="lab-test" size={12} /> Sample workspace. Every organisation, group and
      vulnerability in it is fictional.
    </div>
  );
}
