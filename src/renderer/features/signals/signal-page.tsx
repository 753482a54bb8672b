import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { hasStatus } from '#renderer/api/client.ts';
import { signalQuery } from '#renderer/api/signals.ts';
import { SignalCollector } from '#renderer/entities/drawer-state.ts';
import { PopOutButton } from '#renderer/entities/pop-out.tsx';
import { SignalByline } from '#renderer/entities/signal-card.tsx';
import { JsonViewer } from '#renderer/ui/json-viewer/json-viewer.tsx';
import { Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useWindowTitle } from '#renderer/ui/window-title.ts';
import { titleOf, type Signal } from '#shared/api/signals.ts';
import { defangText } from '#shared/defang.ts';
import { CredentialFacts, SignalDetails, SignalEntities } from './signal-facts.tsx';
import { SignalTexts } from './signal-texts.tsx';
import styles from './signal.module.css';
import { TicketInfo } from './ticket-info.tsx';

export function SignalPage(): ReactElement {
  const { id = '' } = useParams();
  return <OpenSignal id={id} />;
}

export function OpenSignal({ id }: { id: string }): ReactElement {
  const query = useQuery(signalQuery(id));
  if (hasStatus(query.error, 403, 404)) {
    return (
      <NonIdealState
        icon="search"
        title="Signal not found"
        description="The link may be incomplete, or belong to another workspace."
      />
    );
  }
  return (
    <Loaded query={query} loadingTitle="Loading signal">
      {(signal) => <SignalView key={signal.id} signal={signal} />}
    </Loaded>
  );
}

function SignalView({ signal }: { signal: Signal }): ReactElement {
  const title = defangText(titleOf(signal));
  useWindowTitle(title);
  return (
    <article className={styles.page} aria-label="Signal">
      <div className={styles.head}>
        <div className={styles.popOut}>
          <PopOutButton item={{ kind: 'signal', id: signal.id }} />
        </div>
        <h1 dir="auto">{title}</h1>
        <SignalByline signal={signal} />
      </div>
      <div className={styles.columns}>
        <div>
          {signal.credential && <CredentialFacts credential={signal.credential} />}
          <SignalTexts signal={signal} />
          <Section title="Raw JSON">
            <JsonViewer value={signal.raw} />
          </Section>
        </div>
        <div className={styles.side}>
          <SignalCollector value={signal.collector}>
            <TicketInfo signal={signal} />
            <SignalEntities signal={signal} />
          </SignalCollector>
          <SignalDetails signal={signal} />
        </div>
      </div>
    </article>
  );
}
