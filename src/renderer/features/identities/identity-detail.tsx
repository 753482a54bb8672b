import { Button, NonIdealState } from '@blueprintjs/core';
import { useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { IDENTITIES, markPasswordReset } from '#renderer/api/exposure.ts';
import { listQuery } from '#renderer/api/lists.ts';
import { AlertList } from '#renderer/entities/alert-list.tsx';
import { Indicator } from '#renderer/ui/collected-text.tsx';
import { DetailHeading } from '#renderer/ui/detail-heading.tsx';
import { formatDay, formatTime } from '#renderer/ui/formats.ts';
import { Fact, Facts, Row, Section } from '#renderer/ui/layout.tsx';
import { Loaded } from '#renderer/ui/load-states.tsx';
import { PriorityTag } from '#renderer/ui/tags.tsx';
import { showError } from '#renderer/ui/toasts.ts';
import type { Identity } from '#shared/api/identities.ts';
import { defangText } from '#shared/defang.ts';
import { quoted } from '#shared/filter/write-filter.ts';
import { countOf } from '#shared/words.ts';
import { IdentityStatus } from './identity-tags.tsx';
import { LeakTable } from './leak-table.tsx';

const KINDS: Record<Identity['kind'], string> = {
  staff: 'The address is in one of your domains',
  site_user: 'It logs in to one of your sites',
};

/** `name` may also be the identity's id. */
export function IdentityDetail(props: { name: string; onClose: () => void }): ReactElement {
  const { name, onClose } = props;
  const filter = /^\d+$/.test(name) ? `id:${name}` : `identity:${quoted(name)}`;
  const query = useQuery(listQuery(IDENTITIES, { filter, length: 1 }));
  return (
    <Loaded query={query}>
      {({ data: [identity] }) =>
        identity ? (
          <IdentityView key={identity.id} identity={identity} onClose={onClose} />
        ) : (
          <NonIdealState
            icon="search"
            title="Identity not found"
            description="No leak that you have imported has this account."
            action={<Button text="Close" onClick={onClose} />}
          />
        )
      }
    </Loaded>
  );
}

function IdentityView(props: { identity: Identity; onClose: () => void }): ReactElement {
  const { identity, onClose } = props;
  const { id, name, username, reset_at: resetAt, reset_by: resetBy } = identity;
  return (
    <article aria-label="Identity">
      <DetailHeading title={defangText(name)} onClose={onClose}>
        {identity.status !== 'address_only' && <ResetButton identity={identity} />}
      </DetailHeading>
      <Row>
        <PriorityTag priority={identity.priority} />
        <IdentityStatus status={identity.status} />
      </Row>
      <Section title="Account">
        <Facts>
          <Fact label="Username">
            <Indicator value={username} />
          </Fact>
          <Fact label="Why it is kept">{KINDS[identity.kind]}</Fact>
          <Fact label="First seen">{formatDay(identity.first_seen_at)}</Fact>
          <Fact label="Last seen">{formatDay(identity.last_seen_at)}</Fact>
          {resetAt && (
            <Fact label="Password reset">{`${formatTime(resetAt)}, marked by ${resetBy}`}</Fact>
          )}
        </Facts>
      </Section>
      <Section
        title={`${countOf(identity.leak_count, 'leak')}, ${countOf(identity.password_count, 'password')}`}
      >
        <LeakTable leaks={identity.leaks} />
      </Section>
      <Section title="Alerts">
        <AlertList filter={`identities.id:${id}`} />
      </Section>
    </article>
  );
}

function ResetButton({ identity: { id, status } }: { identity: Identity }): ReactElement {
  const client = useQueryClient();
  const isReset = status === 'reset';
  const { mutate, isPending } = useMutation({
    mutationFn: () => markPasswordReset(id, !isReset),
    onSuccess: () => client.invalidateQueries({ queryKey: [IDENTITIES.path] }),
    onError: showError,
  });
  return (
    <Button
      icon={isReset ? 'undo' : 'key'}
      intent={isReset ? 'none' : 'primary'}
      text={isReset ? 'Undo reset' : 'Mark password reset'}
      onClick={() => {
        if (!isPending) mutate();
      }}
    />
  );
}
