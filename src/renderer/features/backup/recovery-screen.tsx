import { Button, NonIdealState } from '@blueprintjs/core';
import { useState, type ReactElement } from 'react';
import { askDesktop } from '#renderer/api/desktop.ts';
import { Confirmation } from '#renderer/ui/confirmation.tsx';
import { Row } from '#renderer/ui/layout.tsx';
import styles from './backup.module.css';
import { RestoreButton } from './restore-button.tsx';

interface Props {
  problem: string;
  onRetry: () => void;
}

/** In place of the app, when the workspace on this computer will not open. */
export function RecoveryScreen({ problem, onRetry }: Props): ReactElement {
  const [isConfirming, setConfirming] = useState(false);
  const ways = (
    <Row>
      <Button autoFocus intent="primary" icon="refresh" text="Retry" onClick={onRetry} />
      <RestoreButton />
      <Button icon="document" text="Start afresh…" onClick={() => setConfirming(true)} />
    </Row>
  );
  return (
    <main className={styles.recovery}>
      <NonIdealState
        icon="database"
        title="This workspace cannot be opened"
        description={<span role="alert">{problem}</span>}
        action={ways}
      />
      {isConfirming && (
        <Confirmation
          verb="Start afresh"
          act={() => askDesktop('backup:start-afresh', undefined)}
          onClose={() => setConfirming(false)}
        >
          You get an empty workspace. The old one is set aside in a folder beside it, and nothing is
          deleted.
        </Confirmation>
      )}
    </main>
  );
}
