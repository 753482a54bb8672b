import { Button, NonIdealState } from '@blueprintjs/core';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useState, type ComponentType, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { alertQuery } from '#renderer/api/alerts.ts';
import { hasStatus } from '#renderer/api/client.ts';
import { ALERT_LIST_ROUTE } from '#renderer/entities/record-routes.ts';
import { TicketNotFound } from '#renderer/entities/ticket-redirect.tsx';
import { Loaded, Loading } from '#renderer/ui/load-states.tsx';
import { Stale } from '#renderer/ui/stale.tsx';
import { useWindowTitle } from '#renderer/ui/window-title.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import type { Aspect, WindowItem } from '#shared/window-content.ts';
import { watchLead } from './lead.ts';
import { useQueueKeys } from './use-queue-keys.ts';
import { WindowFrame } from './window-frame.tsx';
import { itemOf } from './window-items.ts';

interface Props {
  aspect: Aspect;
  View: ComponentType<{ item: WindowItem }>;
}

/** Shows one part of whichever alert is under the queue's cursor. */
export function Follower({ aspect, View }: Props): ReactElement {
  const isMoving = useQueueKeys();
  const [lead, setLead] = useState<number | null>();
  useEffect(() => watchLead(setLead), []);
  // The last alert stays until the next has loaded, so a held key does not make the window blink.
  const query = useQuery({
    ...alertQuery(lead ?? 0),
    enabled: Boolean(lead),
    placeholderData: keepPreviousData,
  });
  const item = lead && query.data ? itemOf(query.data, aspect) : undefined;

  const body = (): ReactElement => {
    if (lead === undefined) return <Loading />;
    if (lead === null) return <NoLead />;
    if (hasStatus(query.error, 403, 404)) return <TicketNotFound />;
    return (
      <Loaded query={query} loadingTitle="Loading ticket">
        {(alert) => (item ? <View item={item} /> : <Missing alert={alert} aspect={aspect} />)}
      </Loaded>
    );
  };
  return (
    <WindowFrame item={item} aspect={aspect}>
      <Stale when={isMoving || query.isPlaceholderData}>{body()}</Stale>
    </WindowFrame>
  );
}

function NoLead(): ReactElement {
  const navigate = useNavigate();
  useWindowTitle('Following the queue');
  return (
    <NonIdealState
      icon="inbox"
      title="No alert is selected"
      description="This window follows the alert under the queue’s cursor."
      action={<Button text="Go to the queue" onClick={() => void navigate(ALERT_LIST_ROUTE)} />}
    />
  );
}

function Missing({ alert, aspect }: { alert: Alert; aspect: Aspect }): ReactElement {
  const isSignal = aspect === 'signal';
  const title = isSignal
    ? `Alert #${alert.id} did not come from a signal`
    : `Alert #${alert.id} names no actor, malware or vulnerability`;
  useWindowTitle(title);
  return (
    <NonIdealState
      icon={isSignal ? 'feed' : 'people'}
      title={title}
      description={<span dir="auto">{defangText(alert.name)}</span>}
    />
  );
}
