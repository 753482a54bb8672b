import { Button, Callout, ProgressBar } from '@blueprintjs/core';
import { queryOptions, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { askDesktop, desktopQuery } from '#renderer/api/desktop.ts';
import { useFileSaver } from '#renderer/ui/file-saver.ts';
import { Fact, Facts, Muted, Section } from '#renderer/ui/layout.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { describeUpdate } from '#shared/update-status.ts';
import styles from './about.module.css';
import { RestartButton } from './restart-button.tsx';
import { useUpdateStatus } from './update-status.ts';

const policyQuery = queryOptions({
  queryKey: ['policy'],
  queryFn: () => askDesktop('policy:read', undefined),
});

export function AboutSettings(): ReactElement {
  const version = useQuery(desktopQuery).data?.version ?? '';
  return (
    <>
      <Section title={`Watchfloor ${version}`}>
        <UpdateState />
      </Section>
      <PolicySection />
      <DiagnosticsSection />
    </>
  );
}

function UpdateState(): ReactNode {
  const status = useUpdateStatus();
  if (!status) return null;
  const canCheck = !['off', 'downloading', 'ready'].includes(status.state);
  return (
    <>
      <p role="status">{describeUpdate(status)}</p>
      {status.state === 'downloading' && (
        <ProgressBar
          className={styles.progress}
          aria-label="Download"
          intent="primary"
          stripes={false}
          value={status.percent / 100}
        />
      )}
      {canCheck && (
        <Button
          text="Check for updates"
          onClick={() => void askDesktop('updates:check', undefined).catch(showError)}
        />
      )}
      <RestartButton />
    </>
  );
}

function PolicySection(): ReactNode {
  const { data: policy } = useQuery(policyQuery);
  if (!policy?.file) return null;
  const { problem, team_portal: portal, update_feed: feed } = policy;
  const whereFrom = feed ? `From ${new URL(feed).host}` : 'Allowed';
  return (
    <Section title="Set by your organisation">
      {problem ? (
        <Callout compact intent="danger">
          {problem}
        </Callout>
      ) : (
        <Facts>
          {portal && <Fact label="Team portal">{portal.address}</Fact>}
          <Fact label="Updates">{policy.updates ? whereFrom : 'Off'}</Fact>
          <Fact label="Sources">{policy.collectors ? 'Allowed' : 'Off'}</Fact>
          <Fact label="Policy file">{policy.file}</Fact>
        </Facts>
      )}
    </Section>
  );
}

function DiagnosticsSection(): ReactElement {
  const saving = useFileSaver(() => askDesktop('diagnostics:save', undefined));
  return (
    <Section title="Diagnostics">
      <p>
        <Muted>
          A file for whoever helps you with a fault: versions, this computer’s set-up, counts and
          the log. It holds no intelligence and no secrets, and Watchfloor sends it nowhere.
        </Muted>
      </p>
      <Button text="Save diagnostics…" loading={saving.isPending} onClick={() => saving.mutate()} />
    </Section>
  );
}
