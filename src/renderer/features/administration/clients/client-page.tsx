import { Button, Tab, Tabs } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { clientQuery } from '#renderer/api/administration.ts';
import { Muted, Row } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { useUrlState } from '#renderer/ui/url-state.ts';
import type { ListedClient } from '#shared/api/administration.ts';
import { countOf } from '#shared/words.ts';
import styles from '../administration.module.css';
import { useClients } from '../client-choices.tsx';
import { ClientCredits } from './client-credits.tsx';
import { ClientDialog } from './client-dialog.tsx';
import { ClientLink, CLIENTS_ROUTE, ParentLink, usersRoute } from './client-links.tsx';
import { ClientModules } from './client-modules.tsx';
import { ClientSaml } from './client-saml.tsx';

const TABS = ['modules', 'credits', 'saml'];

export function ClientPage({ id }: { id: string }): ReactElement {
  const [tab, setTab] = useUrlState('tab', 'modules');
  return (
    <Loaded query={useQuery(clientQuery(id))}>
      {(client) => (
        <>
          <Heading client={client} />
          <Relations client={client} />
          <Tabs
            id="client"
            className={styles.spaced}
            selectedTabId={TABS.includes(tab) ? tab : 'modules'}
            onChange={(chosen) => setTab(String(chosen), { replace: true })}
          >
            <Tab id="modules" title="Modules" panel={<ClientModules client={client} />} />
            <Tab id="credits" title="Credits" panel={<ClientCredits client={client} />} />
            <Tab id="saml" title="Single sign-on" panel={<ClientSaml client={client} />} />
          </Tabs>
        </>
      )}
    </Loaded>
  );
}

function Heading({ client }: { client: ListedClient }): ReactElement {
  const navigate = useNavigate();
  const [isEditing, setEditing] = useState(false);
  const close = (): void => setEditing(false);
  return (
    <div className={styles.heading}>
      <Button
        size="small"
        icon="chevron-left"
        aria-label="All clients"
        title="All clients"
        onClick={() => void navigate(CLIENTS_ROUTE)}
      />
      <h3 dir="auto">{client.name}</h3>
      <Button
        size="small"
        variant="minimal"
        icon="edit"
        text="Edit…"
        onClick={() => setEditing(true)}
      />
      {isEditing && <ClientDialog client={client} onSaved={close} onClose={close} />}
    </div>
  );
}

function Relations({ client }: { client: ListedClient }): ReactElement {
  const subclients = useClients().filter((other) => other.parent_id === client.id);
  return (
    <Row>
      <Link to={usersRoute(client)}>{countOf(client.users, 'user')}</Link>
      {client.parent_id !== null && <Muted>· Sub-client of</Muted>}
      <ParentLink client={client} />
      {subclients.length > 0 && <Muted>· Acts for</Muted>}
      {subclients.map((subclient, at) => (
        <span key={subclient.id}>
          <ClientLink client={subclient} />
          {at < subclients.length - 1 && ','}
        </span>
      ))}
    </Row>
  );
}
