import { Button, NonIdealState } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation, useNavigate, useParams } from 'react-router-dom';
import { useIsWriter } from '#renderer/api/access.ts';
import { IDENTITIES } from '#renderer/api/exposure.ts';
import { profileQuery } from '#renderer/api/profile.ts';
import { identityRoute } from '#renderer/entities/record-routes.ts';
import type { GridColumn } from '#renderer/ui/data-grid.tsx';
import { formatDay } from '#renderer/ui/formats.ts';
import { ImportButton } from '#renderer/ui/import-button.tsx';
import { InventoryPage, type CountedView } from '#renderer/ui/inventory.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import type { Identity } from '#shared/api/identities.ts';
import { ownDomainsOf } from '#shared/api/profile.ts';
import { RISK_LABELS, RISK_TYPES } from '#shared/api/signals.ts';
import { defangText } from '#shared/defang.ts';
import { IdentityDetail } from './identity-detail.tsx';
import { IdentityStatus, KIND_LABELS, Novelty } from './identity-tags.tsx';

const LIST_ROUTE = '/identitypanel';

const VIEWS: [CountedView, ...CountedView[]] = [
  { name: 'all', label: 'Accounts', filter: '' },
  { name: 'exposed', label: 'Exposed', filter: 'status:exposed' },
  { name: 'reset', label: 'Password reset', filter: 'status:reset' },
  { name: 'new', label: 'New password', filter: 'latest_novelty:new' },
  { name: 'seen', label: 'Seen before', filter: 'latest_novelty:(seen_before OR after_reset)' },
  { name: 'staff', label: 'Staff', filter: 'kind:staff' },
  ...RISK_TYPES.map((name) => ({ name, label: RISK_LABELS[name], filter: `risk_types:${name}` })),
];

const COLUMNS: GridColumn<Identity>[] = [
  { title: 'Account', width: 250, grows: 3, sort: 'name', render: ({ name }) => defangText(name) },
  {
    title: 'Status',
    width: 135,
    sort: 'status',
    render: ({ status }) => <IdentityStatus status={status} />,
  },
  {
    title: 'Priority',
    width: 90,
    sort: '-priority',
    render: ({ priority }) => <PriorityTag priority={priority} />,
  },
  { title: 'Kind', width: 90, sort: '-kind', render: ({ kind }) => KIND_LABELS[kind] },
  {
    title: 'Risk type',
    width: 115,
    grows: 1,
    render: ({ risk_types: risks }) => risks.map((risk) => RISK_LABELS[risk]).join(', '),
  },
  { title: 'Leaks', width: 65, sort: '-leak_count', render: ({ leak_count: count }) => count },
  {
    title: 'Latest password',
    width: 130,
    sort: 'latest_novelty',
    render: ({ latest_novelty: novelty }) => <Novelty novelty={novelty} />,
  },
  {
    title: 'Last seen',
    width: 100,
    sort: '-last_seen_at',
    render: ({ last_seen_at: day }) => formatDay(day),
  },
];

export function IdentityPanel(): ReactElement {
  const { identity } = useParams();
  const { search } = useLocation();
  const navigate = useNavigate();
  const go = (pathname: string): void => void navigate({ pathname, search });
  return (
    <InventoryPage
      title="Identity Panel"
      source={IDENTITIES}
      views={VIEWS}
      searchLabel="Search accounts and sites"
      columns={COLUMNS}
      defaultSort="-priority"
      empty={<NoIdentities />}
      detail={identity && <IdentityDetail name={identity} onClose={() => go(LIST_ROUTE)} />}
      isOpen={({ id, name }) => identity === name || identity === String(id)}
      onOpen={(account) => go(identityRoute(account))}
    />
  );
}

function NoIdentities(): ReactElement {
  const navigate = useNavigate();
  const isWriter = useIsWriter();
  const profile = useQuery(profileQuery).data;
  const needsDomains = profile !== undefined && ownDomainsOf(profile).length === 0;
  const description = (
    <>
      <p>
        Import a CSV file, <code>url:user:password</code> lines or a stealer log. Only logins that
        concern your domains are kept, and a password is stored only as a mask and its SHA-256.
      </p>
      {needsDomains && <p>Your organisation has no domains yet, so add those first.</p>}
    </>
  );
  return (
    <NonIdealState icon="id-number" title="No leaked credentials yet" description={description}>
      {needsDomains && isWriter && (
        <Button
          intent="primary"
          text="Add your domains"
          onClick={() => void navigate('/settings/organisation')}
        />
      )}
      <ImportButton intent={needsDomains ? 'none' : 'primary'} />
    </NonIdealState>
  );
}
