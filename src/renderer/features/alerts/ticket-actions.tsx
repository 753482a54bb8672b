import { Button } from '@blueprintjs/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { ALERTS } from '#renderer/api/alerts.ts';
import { profileQuery } from '#renderer/api/profile.ts';
import { AnalystLink } from '#renderer/entities/analyst-link.tsx';
import { copyLink } from '#renderer/entities/copy-link.ts';
import { ExportMenu } from '#renderer/entities/export-menu.tsx';
import { PdfButton } from '#renderer/entities/pdf-button.tsx';
import { popOut, PopOutButton } from '#renderer/entities/pop-out.tsx';
import { alertRoute } from '#renderer/entities/record-routes.ts';
import { useOpenRequestForm } from '#renderer/entities/request-form-state.ts';
import { useCommands, type Command } from '#renderer/ui/commands.ts';
import frame from '#renderer/ui/ticket-frame.module.css';
import { contactFor, likelyTarget } from '#shared/alert-indicators.ts';
import type { Alert } from '#shared/api/tickets.ts';
import { isWindowRoute } from '#shared/window-content.ts';
import styles from './ticket.module.css';

const GROUP = 'Ticket';

/** What can be done with an alert, short of changing it. */
export function TicketActions({ alert }: { alert: Alert }): ReactElement {
  const openForm = useOpenRequestForm();
  const { data: profile } = useQuery(profileQuery);
  const ownDomains = profile?.brands.flatMap(({ domains }) => domains) ?? [];
  const ticketId = alert.id;

  const takedown: Command = {
    title: 'Request takedown…',
    group: GROUP,
    keys: ['t'],
    icon: 'disable',
    run: () => {
      const target = likelyTarget(alert.iocs, ownDomains);
      const { provider, abuse_email } = contactFor(alert.abuse_contacts, target) ?? {};
      openForm({ subject: 'takedown', ticketId, target, provider, abuse_email });
    },
  };
  const ask: Command = {
    title: 'Request intelligence…',
    group: GROUP,
    icon: 'chat',
    run: () => openForm({ subject: 'intelligence', ticketId }),
  };
  const link: Command = {
    title: 'Copy link',
    group: GROUP,
    keys: ['mod+shift+c'],
    icon: 'link',
    run: () => copyLink(alertRoute(alert)),
  };
  const item = { kind: 'alert', id: ticketId } as const;
  const toWindow: Command = {
    title: 'Open in window',
    group: GROUP,
    keys: ['o'],
    icon: 'share',
    ignoresRepeat: true,
    run: () => popOut(item),
  };
  const hasWindow = isWindowRoute(useLocation().pathname);
  useCommands([takedown, ask, link, ...(hasWindow ? [] : [toWindow])]);

  return (
    <div className={styles.actions} role="group" aria-label="Actions">
      {[takedown, ask].map(({ title, icon, keys, run }) => (
        <Button
          key={title}
          variant="minimal"
          icon={icon}
          text={title}
          aria-keyshortcuts={keys?.[0]}
          onClick={run}
        />
      ))}
      <span className={frame.spacer} />
      <AnalystLink record={alert} />
      <ExportMenu target={{ path: ALERTS.path, ids: [ticketId] }} />
      <PdfButton ticketId={ticketId} />
      <Button
        variant="minimal"
        icon={link.icon}
        aria-label={link.title}
        title={link.title}
        onClick={link.run}
      />
      <PopOutButton item={item} />
    </div>
  );
}
