import { Button } from '@blueprintjs/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { collectorsQuery } from '#renderer/api/collectors.ts';
import { askDesktop } from '#renderer/api/desktop.ts';
import { summaryQuery } from '#renderer/api/lists.ts';
import { useSaveProfile } from '#renderer/api/profile.ts';
import { PublicIntelligenceButton } from '#renderer/entities/public-intelligence.tsx';
import { Muted } from '#renderer/ui/layout.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import { useUrlState } from '#renderer/ui/url-state.ts';
import { describeSources } from '#shared/source-health.ts';
import styles from './first-run.module.css';

interface Props {
  importPanel: ReactNode;
  organisationForm: ReactNode;
  teamButton: ReactNode;
}

export function FirstRunPage({ importPanel, organisationForm, teamButton }: Props): ReactElement {
  const [step, setStep] = useUrlState('step');
  return (
    <main className={styles.page}>
      <div className={styles.column}>
        {step === 'organisation' ? (
          <OrganisationStep form={organisationForm} onBack={() => setStep('')} />
        ) : (
          <IntelligenceStep
            panel={importPanel}
            teamButton={teamButton}
            onNext={() => setStep('organisation')}
          />
        )}
      </div>
    </main>
  );
}

function IntelligenceStep({
  panel,
  teamButton,
  onNext,
}: {
  panel: ReactNode;
  teamButton: ReactNode;
  onNext: () => void;
}): ReactElement {
  const hasImported = Boolean(useQuery(summaryQuery('catalog/sources')).data?.total);
  const collection = useCollectionState();
  const refusal = useQuery(collectorsQuery).data?.refusal;
  const hasIntelligence = hasImported || collection !== undefined;
  const sample = useMutation({
    mutationFn: () => askDesktop('workspace:switch', 'sample'),
    onError: showError,
  });
  return (
    <>
      <Heading step={1} title="Welcome to Watchfloor">
        It turns threat intelligence into a short queue of alerts that matter to your organisation.
        Nothing you import leaves this computer.
      </Heading>
      <div className={styles.choices}>
        <div className={styles.card}>
          <h2>Start with public sources</h2>
          <p>
            Exploited vulnerabilities, ransomware victims, breaches, phishing hosts, ATT&amp;CK and
            news, kept up to date for you. None needs an account, and you see what will be contacted
            before anything is.
          </p>
          {refusal && <b>{refusal}</b>}
          {collection ? <b>{collection}</b> : <PublicIntelligenceButton onTurnedOn={onNext} />}
        </div>
        <div className={styles.card}>
          <h2>Or import your own</h2>
          {panel}
        </div>
        <div className={styles.card}>
          <h2>Or look around first</h2>
          <p>
            <Muted>
              The sample workspace has a fictional organisation and its alerts. It is kept apart
              from your own.
            </Muted>
          </p>
          <Button
            icon="lab-test"
            text="Open the sample workspace"
            loading={sample.isPending}
            onClick={() => sample.mutate()}
          />
        </div>
      </div>
      <div className={styles.buttons}>
        {teamButton}
        <Button
          intent={hasIntelligence ? 'primary' : 'none'}
          endIcon="arrow-right"
          text={hasIntelligence ? 'Continue' : 'Continue without importing'}
          onClick={onNext}
        />
      </div>
    </>
  );
}

function OrganisationStep({ form, onBack }: { form: ReactNode; onBack: () => void }): ReactElement {
  const navigate = useNavigate();
  const save = useSaveProfile();
  const collection = useCollectionState();
  const skip = (): void =>
    save.mutate({}, { onSuccess: () => void navigate('/'), onError: showError });
  return (
    <>
      <Heading step={2} title="Describe your organisation">
        Watchfloor matches intelligence against this. You can change all of it later in Settings.
        {collection && ` ${collection}`}
      </Heading>
      {form}
      <div className={styles.buttons}>
        <Button variant="minimal" icon="arrow-left" text="Back" onClick={onBack} />
        <Button variant="minimal" text="Skip for now" loading={save.isPending} onClick={skip} />
      </div>
    </>
  );
}

/** Nothing while no collector is on. */
function useCollectionState(): string | undefined {
  const collectors = useQuery(collectorsQuery).data?.data ?? [];
  return collectors.some(({ enabled }) => enabled) ? `${describeSources(collectors)}.` : undefined;
}

function Heading({
  step,
  title,
  children,
}: {
  step: number;
  title: string;
  children: ReactNode;
}): ReactElement {
  return (
    <header className={styles.heading}>
      <Muted>Step {step} of 2</Muted>
      <h1>{title}</h1>
      <Muted>{children}</Muted>
    </header>
  );
}
