import { Button, NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Navigate, useParams } from 'react-router-dom';
import { useAccount } from '#renderer/api/account.ts';
import { ALERTS } from '#renderer/api/alerts.ts';
import { requestQuery } from '#renderer/api/requests.ts';
import { IncidentTabs } from '#renderer/entities/incident-tabs.tsx';
import { alertRoute, requestRoute, takedownRoute } from '#renderer/entities/record-routes.ts';
import { useOpenRequestForm } from '#renderer/entities/request-form-state.ts';
import { TicketRedirect } from '#renderer/entities/ticket-redirect.tsx';
import { Page } from '#renderer/ui/layout.tsx';
import { kindOf, type RequestKind } from '#shared/request-kinds.ts';
import { NothingOpen } from '#renderer/ui/nothing-open.tsx';
import { DraftsMenu } from './drafts-menu.tsx';
import { RequestFilters, useRequestingClients } from './request-filters.tsx';
import { RequestResults } from './request-results.tsx';
import { RequestView } from './request-view.tsx';
import styles from './requests.module.css';

const KINDS = {
  takedown: {
    title: 'Incident Management',
    label: 'Takedowns',
    icon: 'disable',
    preset: { subject: 'takedown' },
    whatFills: 'Request one from an alert, or here for any address that should come down.',
  },
  request: {
    title: 'Service Requests',
    label: 'Requests',
    icon: 'chat',
    preset: {},
    whatFills: 'Ask for intelligence or for support, and follow the answer here.',
  },
} as const;

/** `/servicerequests/alert/issue/{id}` is also the address of an alert under this page. */
const OTHER_TICKETS = (
  <TicketRedirect
    types={[
      { path: ALERTS.path, routeOf: alertRoute },
      { path: 'issue/takedowns', routeOf: takedownRoute },
    ]}
  />
);

export function TakedownsPage(): ReactElement {
  return <ListPage kind="takedown" />;
}

export function ServiceRequestsPage(): ReactElement {
  return <ListPage kind="request" />;
}

function ListPage({ kind }: { kind: RequestKind }): ReactElement {
  const { issue } = useParams();
  const { client } = useAccount();
  const openForm = useOpenRequestForm();
  const clients = useRequestingClients(kind);
  const { title, label, icon, preset, whatFills } = KINDS[kind];
  const create = <Button icon="plus" text={`New ${kind}…`} onClick={() => openForm(preset)} />;
  const controls = (
    <>
      {kind === 'takedown' && <IncidentTabs current="takedowns" />}
      <div className={styles.create}>
        <DraftsMenu />
        {create}
      </div>
    </>
  );
  const empty = (
    <NonIdealState icon={icon} title={`No ${kind}s yet`} description={whatFills} action={create} />
  );
  return (
    <Page title={title} controls={controls}>
      <div className={styles.page}>
        <RequestFilters kind={kind} clients={clients} />
        <div className={styles.results}>
          <RequestResults
            kind={kind}
            label={label}
            openId={Number(issue)}
            showsClients={clients.some((name) => name !== client.name)}
            empty={empty}
          />
        </div>
        {issue === undefined ? <NothingOpen noun={kind} /> : <OpenRequest kind={kind} id={issue} />}
      </div>
    </Page>
  );
}

/** A takedown that was sent as a service request can be linked to under either list. */
function OpenRequest({ kind, id }: { kind: RequestKind; id: string }): ReactElement {
  const { data: request } = useQuery(requestQuery(kind, id));
  if (request && kindOf(request) !== kind) return <Navigate replace to={requestRoute(request)} />;
  return (
    <RequestView kind={kind} id={id} otherwise={kind === 'request' ? OTHER_TICKETS : undefined} />
  );
}
