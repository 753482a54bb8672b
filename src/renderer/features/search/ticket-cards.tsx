import { Tag } from '@blueprintjs/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { z } from 'zod';
import { EntityPills } from '#renderer/entities/entity-pills.tsx';
import { alertRoute } from '#renderer/entities/record-routes.ts';
import { formatTime } from '#renderer/ui/formats.ts';
import { Muted } from '#renderer/ui/layout.tsx';
import { PriorityTag, StatusTag, TlpTag } from '#renderer/ui/tags.tsx';
import type { requestFields } from '#shared/api/requests.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { defangText } from '#shared/defang.ts';
import { Card } from './card.tsx';

const PILLS_SHOWN = 5;

export function AlertCard({ alert }: { alert: Alert }): ReactElement {
  const { id, name, category, published_at: time } = alert;
  const subjects = [...alert.threat_actors, ...alert.malware_kits, ...alert.vulnerabilities];
  const byline = (
    <>
      <PriorityTag priority={alert.priority} />
      <StatusTag status={alert.status} />
      <Muted>{[`#${id}`, category, time && formatTime(time)].filter(Boolean).join(' · ')}</Muted>
      <TlpTag tlp={alert.tlp} />
    </>
  );
  const heading = <Link to={alertRoute({ id })}>{defangText(name)}</Link>;
  return (
    <Card name={name} heading={heading} byline={byline} prose={alert.description}>
      {subjects.length > 0 && <EntityPills pills={subjects} limit={PILLS_SHOWN} />}
    </Card>
  );
}

interface RequestProps {
  request: z.infer<typeof requestFields>;
  /** The route of its page, less the id. */
  route: string;
}

/** A takedown or a service request. */
export function RequestCard({ request, route }: RequestProps): ReactElement {
  const { id, name, updated_at: time } = request;
  const byline = (
    <>
      <Tag minimal>{request.status}</Tag>
      <Muted>{time ? `#${id} · Updated ${formatTime(time)}` : `#${id}`}</Muted>
      <TlpTag tlp={request.tlp} />
    </>
  );
  const heading = <Link to={`${route}/${id}`}>{defangText(name)}</Link>;
  return <Card name={name} heading={heading} byline={byline} prose={request.description} />;
}
