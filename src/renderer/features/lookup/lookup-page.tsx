import { NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { hasStatus } from '#renderer/api/client.ts';
import { lookupQuery } from '#renderer/api/lookup.ts';
import { Page } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useLookupState, type LookupState } from './lookup-state.ts';
import styles from './lookup.module.css';
import { PasteBox } from './paste-box.tsx';
import { ResultList } from './result-list.tsx';

export function LookupPage(): ReactElement {
  const state = useLookupState();
  return (
    <Page title="Look-up">
      <div className={styles.panes}>
        <PasteBox text={state.text} onLookUp={state.lookUp} />
        <section className={styles.results} aria-label="Results">
          {state.text.trim() ? <Results state={state} /> : <Invitation state={state} />}
        </section>
      </div>
    </Page>
  );
}

function Invitation({ state }: { state: LookupState }): ReactElement {
  if (state.isForgotten) {
    return (
      <NonIdealState
        icon="clipboard"
        title="Paste the text again"
        description="A long text is kept only in the memory of the window that it was pasted into."
      />
    );
  }
  return (
    <NonIdealState
      icon="clipboard"
      title="Paste anything"
      description="An e-mail, a log or a write-up. Each indicator in it is listed with the reports, alerts and signals that hold it. No indicator is contacted."
    />
  );
}

function Results({ state }: { state: LookupState }): ReactElement {
  const { textKey, text, types, choose } = state;
  const query = useQuery(lookupQuery(textKey, { text, types }));
  if (hasStatus(query.error, 400, 413)) {
    const { message } = query.error;
    return <NonIdealState icon="warning-sign" title="Too much to look up" description={message} />;
  }
  return (
    <Loaded query={query} loadingTitle="Looking up">
      {({ data }) =>
        data.length > 0 ? (
          <ResultList key={textKey} rows={data} onChoose={choose} />
        ) : (
          <NonIdealState
            icon="search"
            title="No indicators in this text"
            description="Look-up finds IP addresses, domains, URLs, e-mail addresses, hashes, CVE ids and file names, defanged or not."
          />
        )
      }
    </Loaded>
  );
}
