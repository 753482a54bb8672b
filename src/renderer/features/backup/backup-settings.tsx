import { Callout } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { desktopQuery } from '#renderer/api/desktop.ts';
import { Row, Section } from '#renderer/ui/layout.tsx';
import { describeBackup, type BackupResult } from '#shared/backup.ts';
import { BackUpButton } from './back-up-button.tsx';
import styles from './backup.module.css';
import { RestoreButton } from './restore-button.tsx';

/** A team portal is backed up where it runs, and the sample holds nothing to lose. */
export function BackupSettings(): ReactNode {
  const [saved, setSaved] = useState<BackupResult>();
  if (useQuery(desktopQuery).data?.workspace !== 'local') return null;
  return (
    <Section title="Backup">
      <p>A backup is one file that holds the whole workspace, with its attachments and drafts.</p>
      <Row>
        <BackUpButton onSaved={setSaved} />
        <RestoreButton />
      </Row>
      {saved && (
        <Callout compact className={styles.saved} intent="success" role="status">
          {describeBackup(saved)}
        </Callout>
      )}
    </Section>
  );
}
