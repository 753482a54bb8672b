import { Callout } from '@blueprintjs/core';
import type { ReactNode } from 'react';
import styles from './environment-banner.module.css';

/** An administrator's warning, such as "This is the staging portal". */
export function EnvironmentBanner({ text }: { text: string | undefined }): ReactNode {
  if (!text) return null;
  return (
    <Callout compact className={styles.banner} intent="warning" icon={null} role="note">
      {text}
    </Callout>
  );
}
